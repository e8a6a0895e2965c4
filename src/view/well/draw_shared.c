/* The marks that only a shared well has: a place that is pointed out, and cells that two want. */
#include "view/well/draw.h"

static const float PULSE_SECONDS = 0.8F, BEAM_HEIGHT = 4;

/* Corner brackets under a beam of the player's colour, with a square that spreads from its foot. */
void draw_pointed(const WellDrawContext *context)
{
    const WellView *view = context->view;
    Colour colour = player_colour(view->colours[context->game->active]);
    PolycubeModel model = polycube_of_cells(&view->pointed);
    Cube frame = cube_at(GLMS_VEC3_ZERO, colour_faded(colour, 0.12F));
    frame.edge = colour;
    frame.edge_gap = 110;
    frame.through = 200;
    polycube_add(&context->scene->live_cubes, &model, frame);

    vec3s top = space_middle(&view->pointed);
    top.y = (float)cells_box(&view->pointed).max.y + 1.2F;
    vec3s side = glms_vec3_scale(context->projection.right, 0.6F);
    Face **faces = &context->scene->live_faces;
    for (int part = -1; part <= 1; part++) {
        vec3s end =
            v3_along(v3_along(top, side, (float)part), GLMS_YUP, part ? 0.8F : BEAM_HEIGHT / 2);
        Face line = face_line(top, end, 5, colour);
        line.through = 255;
        arrput(*faces, line);
    }
    if (view->options->reduced_motion) return;
    float t = fmodf(view->pointed_age, PULSE_SECONDS) / PULSE_SECONDS;
    float width = 1 + 3 * t;
    vec3s corner = v3(top.x - width / 2, top.y - 0.2F, top.z - width / 2);
    arrput(*faces,
           face_outline(corner, v3(width, 0, 0), v3(0, 0, width), 3, colour_faded(colour, 1 - t)));
}

/* A white cube, struck through, in each cell that two ghosts have. */
void draw_contested(const WellDrawContext seats[MAX_SEATS])
{
    enum { SLASH = 6 };
    for (int pair = 0; pair < MAX_SEATS * MAX_SEATS; pair++) {
        const Cells *first = &seats[pair / MAX_SEATS].forecast.ghost;
        const Cells *second = &seats[pair % MAX_SEATS].forecast.ghost;
        for (int i = 0; i < first->count && pair / MAX_SEATS < pair % MAX_SEATS; i++) {
            if (!cells_contain(second, first->at[i])) continue;
            Cube mark = mark_core(space_centre(first->at[i]), seats->theme->piece);
            mark.size = glms_vec3_fill(0.72F);
            mark.edge = seats->theme->warning;
            mark.frame = colour_byte(0.1F);
            mark.pattern = SLASH;
            arrput(seats->scene->live_cubes, mark);
        }
    }
}

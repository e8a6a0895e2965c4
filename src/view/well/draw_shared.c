/* The marks that only a shared well has: a place that is pointed out, and where players meet. */
#include "view/draw/draw2d.h"
#include "view/well/draw.h"

static const float PULSE_SECONDS = 0.8F;

/* A pin on the screen, so that nothing in a busy well can hide it. */
static void draw_pin(const WellDrawContext *context, Point tip, Colour colour)
{
    Canvas *canvas = &context->lists->live;
    float size = fmaxf(context->viewport.h / 26, 10);
    const Colour layers[] = {context->theme->sky_top, COLOUR_WHITE, colour};
    Point head = at(tip.x, tip.y - 2.2F * size);
    for (int i = 0; i < 3; i++) {
        float radius = size * (1 - 0.15F * (float)i);
        Point corners[] = {at(head.x - 0.87F * radius, head.y + radius / 2),
                           at(head.x + 0.87F * radius, head.y + radius / 2),
                           at(head.x, head.y + 2.2F * radius)};
        draw2d_disc(canvas, head, radius, layers[i]);
        draw2d_polygon(canvas, corners, 3, layers[i]);
    }
    draw2d_disc(canvas, head, 0.28F * size, layers[0]);
}

/* Corner brackets under a pin of the player's colour, and a square that spreads from them. */
void draw_pointed(const WellDrawContext *context)
{
    const WellView *view = context->view;
    Colour colour = player_colour(view->colours[context->game->active]);
    PolycubeModel model = polycube_of_cells(&view->pointed);
    Cube frame = cube_at(GLMS_VEC3_ZERO, colour_faded(COLOUR_WHITE, 0.25F));
    frame.edge = COLOUR_WHITE;
    frame.edge_gap = 110;
    frame.through = 200;
    polycube_add(&context->scene->live_cubes, &model, frame);

    vec3s top = space_middle(&view->pointed);
    top.y = (float)cells_box(&view->pointed).max.y + 1;
    Point tip = project_point(&context->projection, top);
    if (rect_contains(context->viewport, tip.x, tip.y)) draw_pin(context, tip, colour);
    if (view->options->reduced_motion) return;
    float t = fmodf(view->pointed_age, PULSE_SECONDS) / PULSE_SECONDS;
    float width = 1 + 3 * t;
    vec3s corner = v3(top.x - width / 2, top.y, top.z - width / 2);
    arrput(context->scene->live_faces,
           face_outline(corner, v3(width, 0, 0), v3(0, 0, width), 4, colour_faded(colour, 1 - t)));
}

/* A white cube, struck through, in each cell that both ghosts have. */
static void draw_contested(const WellDrawContext *first, const WellDrawContext *second)
{
    enum { SLASH = 6 };
    const Cells *ghost = &first->forecast.ghost;
    for (const Cell *cell = ghost->at; cell < ghost->at + ghost->count; cell++) {
        if (!cells_contain(&second->forecast.ghost, *cell)) continue;
        Cube mark = mark_core(space_centre(*cell), first->theme->piece);
        mark.size = glms_vec3_fill(0.5F);
        mark.pattern = SLASH;
        arrput(first->scene->live_cubes, mark);
    }
}

/* The edges of a piece or a ghost again, over the other pieces that stand in front of it. */
static void draw_if_hidden(const WellDrawContext seats[MAX_SEATS], const WellDrawContext *own,
                           const PolycubeModel *model, const Cells *cells)
{
    float hidden = 0;
    for (const WellDrawContext *other = seats; other < seats + MAX_SEATS; other++)
        if (other != own && other->shows_piece) hidden = fmaxf(hidden, piece_covers(other, cells));
    if (hidden == 0) return;
    Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(piece_colour(own), 0.2F * hidden));
    look.edge = colour_faded(piece_colour(own), hidden);
    look.frame = colour_byte(0.05F);
    look.order = ORDER_HIDDEN;
    polycube_add(&own->scene->live_cubes, model, look);
}

void draw_meetings(const WellDrawContext seats[MAX_SEATS])
{
    for (const WellDrawContext *own = seats; own < seats + MAX_SEATS; own++) {
        if (!own->shows_piece) continue;
        for (const WellDrawContext *other = own + 1; other < seats + MAX_SEATS; other++)
            draw_contested(own, other);
        Cells cells = piece_cells(&game_seat(own->game)->piece);
        PolycubeModel ghost = polycube_of_cells(&own->forecast.ghost);
        draw_if_hidden(seats, own, &own->piece, &cells);
        if (game_seat(own->game)->phase == PHASE_FALLING)
            draw_if_hidden(seats, own, &ghost, &own->forecast.ghost);
    }
}

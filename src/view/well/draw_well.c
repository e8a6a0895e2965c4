/* The plinth, the floor, the far walls and the rim. */
#include "view/draw3d.h"
#include "view/well/draw.h"

static const float RULER_WIDTH = 0.09F;

int well_far_walls(const WellDrawContext *context, Wall walls[4])
{
    board_walls(context->game->rules.well, walls);
    int count = 0;
    for (int i = 0; i < 4; i++)
        if (projection_sees_front(&context->projection, space_vector(walls[i].corner),
                                  space_vector(walls[i].inward)))
            walls[count++] = walls[i];
    return count;
}

/* Each end of a wall has a ruler in the layers' colours, by which heights can be read. */
static void draw_wall(const WellDrawContext *context, const Wall *wall)
{
    Canvas *canvas = &context->lists->still;
    const Theme *theme = context->theme;
    int height = context->game->rules.well.y;
    vec3s corner = space_vector(wall->corner);
    vec3s along = space_vector(wall->along);
    vec3s span = glms_vec3_scale(along, (float)wall->length);
    float light = board_light(&context->projection, space_vector(wall->inward));
    Colour colour = colour_mix(theme->floor, theme->wall, 0.35F + 0.65F * light);
    float opacity = glm_lerp(0.8F, 1, camera_overhead(&context->view->camera));
    draw3d_face(canvas, &context->projection, corner, span, v3(0, (float)height, 0),
                colour_faded(colour, opacity));
    draw3d_fade(canvas, &context->projection, corner, span, v3(0, 2.5F, 0),
                colour_faded(COLOUR_BLACK, 0.3F));
    draw3d_fade(canvas, &context->projection, v3_along(corner, GLMS_YUP, (float)height), span,
                v3(0, 1.8F, 0),
                colour_faded(colour, 0.6F * (1 - camera_overhead(&context->view->camera))));
    board_grid(canvas, &context->projection, corner, cell_scale(wall->along, wall->length),
               (Cell){0, height, 0}, context->pixel, colour_faded(theme->grid, 0.24F));

    for (int y = 0; y < height && !context->game->rules.colour_by_piece; y++) {
        for (int end = 0; end < 2; end++) {
            vec3s from = v3_along(corner, along, end ? (float)wall->length - RULER_WIDTH : 0);
            from.y = (float)y + 0.06F;
            draw3d_face(canvas, &context->projection, from, glms_vec3_scale(along, RULER_WIDTH),
                        v3(0, 0.88F, 0), colour_faded(theme_layer(theme, y), 0.6F));
        }
    }
}

void draw_well(const WellDrawContext *context)
{
    Cell well = context->game->rules.well;
    vec3s size = space_vector(well);
    board_plinth(&context->lists->still, &context->projection, context->theme, well,
                 context->pixel);
    draw3d_face(&context->lists->still, &context->projection, GLMS_VEC3_ZERO, v3(size.x, 0, 0),
                v3(0, 0, size.z), context->theme->floor);
    board_grid(&context->lists->still, &context->projection, GLMS_VEC3_ZERO, (Cell){well.x, 0, 0},
               (Cell){0, 0, well.z}, context->pixel, colour_faded(context->theme->grid, 0.4F));

    Wall walls[4];
    int count = well_far_walls(context, walls);
    for (int i = 0; i < count; i++) draw_wall(context, &walls[i]);
}

void draw_ring(const WellDrawContext *context, float y, float width, Colour colour)
{
    vec3s size = space_vector(context->game->rules.well);
    draw3d_frame(&context->lists->live, &context->projection, v3(0, y, 0), v3(size.x, 0, 0),
                 v3(0, 0, size.z), width * context->pixel, colour);
}

/* A red band as high as the incoming rubble, stronger for the part that is due. */
static void draw_incoming(const WellDrawContext *context)
{
    const Game *game = context->game;
    int pending = int_min(rubble_pending(&game->rubble), game->rules.well.y);
    int due = rubble_due(&game->rubble, game->tick);
    Wall walls[4];
    board_walls(game->rules.well, walls);
    for (int y = 0; y < pending; y++) {
        for (const Wall *wall = walls; wall < walls + 4; wall++) {
            vec3s corner = v3_along(space_vector(wall->corner), GLMS_YUP, (float)y);
            if (projection_sees_front(&context->projection, corner, space_vector(wall->inward)))
                continue;
            draw3d_fade(&context->lists->live, &context->projection, corner,
                        space_vector(cell_scale(wall->along, wall->length)), v3(0, 0.9F, 0),
                        colour_faded(context->theme->warning, y < due ? 0.75F : 0.4F));
        }
        draw_ring(context, (float)y + 1, 2, context->theme->warning);
    }
}

void draw_rim(const WellDrawContext *context)
{
    const Game *game = context->game;
    float danger = stack_danger(game);
    float rim = (float)game->rules.well.y;
    Colour colour = colour_mix(colour_mix(context->theme->grid, context->theme->accent, 0.5F),
                               context->theme->warning, progress(danger, 0, 0.5F));
    context->lists->live.through = 0;
    draw_incoming(context);
    if (danger > 0) {
        /* It pulses once a second on the game's clock, so that a paused picture does not change. */
        float phase = (float)(game->tick % TICKS_PER_SECOND) / TICKS_PER_SECOND;
        float breath = context->view->options->reduced_motion ? 0 : sinf(2 * GLM_PIf * phase);
        Colour glow = colour_faded(colour, danger * (0.36F + 0.1F * breath));
        Wall walls[4];
        int count = well_far_walls(context, walls);
        for (const Wall *wall = walls; wall < walls + count; wall++)
            draw3d_fade(&context->lists->live, &context->projection,
                        v3_along(space_vector(wall->corner), GLMS_YUP, rim),
                        space_vector(cell_scale(wall->along, wall->length)), v3(0, -1.2F, 0), glow);
        draw_ring(context, rim, 6, glow);
    }
    draw_ring(context, rim, 1.4F + danger, colour_faded(colour, 0.7F + 0.3F * danger));
}

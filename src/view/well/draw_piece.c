/* The falling piece. */
#include "view/well/draw.h"

float lock_progress(const Game *game)
{
    return game_seat(game)->phase == PHASE_GROUNDED
               ? (float)game_seat(game)->lock.ticks / (float)game_lock_delay(game)
               : 0;
}

Colour piece_colour(const WellDrawContext *context)
{
    return shows_fatal(context) && !context->look->shared
               ? context->theme->warning
               : well_view_piece_colour(context->view, context->game,
                                        game_seat(context->game)->piece.shape);
}

Point piece_top(const WellDrawContext *context)
{
    const PolycubeModel *model = &context->piece;
    Point top = at(0, INFINITY);
    for (int i = 0; i < model->cells.count; i++) {
        vec3s centre = polycube_centre(model, model->cells.at[i]);
        Point point = project_point(&context->projection, v3_along(centre, GLMS_YUP, 0.9F));
        top = at(top.x + point.x / (float)model->cells.count, fminf(top.y, point.y));
    }
    return top;
}

float cube_covers(const WellDrawContext *context, vec3s centre, vec3s point)
{
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(context->projection.eye, point));
    vec3s offset = glms_vec3_sub(centre, point);
    float aside = glms_vec3_norm(glms_vec3_cross(offset, to_eye));
    return glms_vec3_dot(offset, to_eye) > 0 ? progress(aside, 0.9F, 0.55F) : 0;
}

float piece_covers(const WellDrawContext *context, const Cells *cells)
{
    const PolycubeModel *model = &context->piece;
    float most = 0;
    for (int i = 0; i < model->cells.count; i++)
        for (int j = 0; j < cells->count; j++)
            most = fmaxf(most, cube_covers(context, polycube_centre(model, model->cells.at[i]),
                                           space_centre(cells->at[j])));
    return most;
}

/* A dark, larger copy under the piece parts it from whatever lies behind. */
static void draw_outline(const WellDrawContext *context, float opacity)
{
    Cube look =
        cube_at(GLMS_VEC3_ZERO, colour_faded(context->theme->sky_top, OUTLINE_OPACITY * opacity));
    look.size = glms_vec3_fill(1.12F);
    look.order = ORDER_OUTLINE;
    polycube_add(&context->scene->live_cubes, &context->piece, look);
}

/* The piece is solid, except where the player needs to see through it: from straight above, where
 * it always hides its landing, and over the climber or the flag. */
static float piece_opacity(const WellDrawContext *context)
{
    const Game *game = context->game;
    if (game->climber.steered) return 0.3F;
    if (!context->look->depth_aids || context->view->bare) return 1;
    Cells actors = game_actors(game);
    float overhead =
        game_seat(game)->phase == PHASE_GROUNDED ? 0 : camera_overhead(&context->view->camera);
    return 1 - 0.55F * fmaxf(overhead, piece_covers(context, &actors));
}

void draw_piece(const WellDrawContext *context)
{
    const Game *game = context->game;
    Cells cells = piece_cells(&game_seat(game)->piece);
    Colour hue = piece_colour(context);
    float opacity = piece_opacity(context);

    /* Where no badge shows the lock delay, the piece dims as that runs. */
    float spent = context->look->timer || context->look->shared ? 0 : lock_progress(game);
    Cube look =
        cube_at(GLMS_VEC3_ZERO,
                colour_faded(colour_mix(hue, context->theme->panel, 0.4F * spent), opacity));
    look.glow = context->look->piece_glow;
    look.edge = colour_mix(hue, COLOUR_BLACK, 0.22F * progress(opacity, 0.5F, 1));
    look.frame = colour_byte(0.1F * (1 - opacity)); /* keeps it bold when see-through */
    look.order = ORDER_PIECE;
    if (context->look->shared) look.pattern = seat_pattern(game->active);
    float bottom = (float)cells_box(&cells).min.y - context->lowering;
    bool in_the_open =
        context->projection.eye.y > bottom && bottom >= (float)grid_stack_height(&game->grid);
    look.through = in_the_open ? 0 : 200; /* which saves a pass */
    if (opacity > 0.75F) draw_outline(context, 4 * opacity - 3);
    polycube_add(&context->scene->live_cubes, &context->piece, look);
}

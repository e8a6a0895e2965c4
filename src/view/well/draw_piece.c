/* The falling piece. */
#include "view/draw2d.h"
#include "view/polycube.h"
#include "view/well/draw.h"

/* How much of the lock delay has run. */
static float lock_progress(const Game *game)
{
    return game->phase == PHASE_GROUNDED ? (float)game->lock.ticks / (float)game->rules.lock_ticks
                                         : 0;
}

/* A ring on top of the piece, which runs out with the delay. */
static void draw_lock_timer(const WellDrawContext *context, const PolycubeModel *model, float spent)
{
    vec3s top = polycube_centre(model, model->cells.at[0]);
    for (int i = 1; i < model->cells.count; i++) {
        vec3s centre = polycube_centre(model, model->cells.at[i]);
        if (centre.y > top.y + 0.3F) top = centre;
    }
    top.y += 0.5F * sinf(context->view->camera.now.pitch);
    Point point = project_point(&context->projection, top);
    point.depth = 0;
    float radius = 0.2F * projection_scale(&context->projection, top);
    Colour colour =
        context->game->lock.restarts > 3 ? context->theme->accent : context->theme->warning;
    draw2d_disc(&context->lists->live, point, 1.35F * radius,
                colour_faded(context->theme->sky_top, 0.85F));
    draw2d_arc(&context->lists->live, point, 0.8F * radius, (spent - 0.25F) * 2 * GLM_PIf,
               1.5F * GLM_PIf, 0.5F * radius, colour);
}

void draw_piece(const WellDrawContext *context)
{
    const Game *game = context->game;
    const Motion *motion = &context->view->motion;
    Canvas *canvas = &context->lists->live;
    PolycubeModel model =
        polycube_of_shape(game->piece.shape, motion_pivot(motion), motion_rotation(motion));

    /* As the lock delay runs, the piece blends toward its layer's colour, or dims if it has its
     * own. */
    float spent = lock_progress(game);
    Cells cells = piece_cells(&game->piece);
    Colour kept = theme_layer(context->theme, cells_box(&cells).min.y);
    if (game->rules.colour_by_piece) kept = context->theme->panel;
    Colour colour = colour_mix(theme_piece(context->theme, game->piece.shape), kept, 0.5F * spent);

    /* From above the piece would hide where it lands, so it is see-through until it is grounded. */
    float glass = game->phase == PHASE_GROUNDED ? 0 : camera_overhead(&context->view->camera);
    Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(colour, glm_lerp(1, 0.14F, glass)));
    look.glow = context->look->piece_glow;
    if (game->climber.steered) look.colour = colour_faded(look.colour, 0.3F); /* inactive */
    look.through = context->aids.fade_blockers ? 85 : 0;
    polycube_draw_cubes(canvas, &context->projection, &model, look);

    canvas->through = 0.5F;
    if (glass > 0)
        polycube_draw_outline(
            canvas, &context->projection, &model,
            (Outline){.colour = colour_faded(colour, glass), .width = 2.2F * context->pixel});
    if (game->phase == PHASE_GROUNDED && game->scoring.level > 0 && context->look->lock_timer)
        draw_lock_timer(context, &model, spent);
}

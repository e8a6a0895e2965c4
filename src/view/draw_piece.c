/* The falling piece. */
#include "view/draw.h"
#include "view/paint.h"
#include "view/solid.h"

/* How much of the lock delay has run. */
static float lock_progress(const Game *game)
{
    return game->phase == PHASE_GROUNDED ? (float)game->lock.ticks / (float)game->rules.lock_ticks
                                         : 0;
}

/* A ring on top of the piece, which runs out with the delay. */
static void draw_lock_timer(const Shot *shot, const Solid *solid, float spent)
{
    vec3s top = solid_centre(solid, solid->cells.at[0]);
    for (int i = 1; i < solid->cells.count; i++) {
        vec3s centre = solid_centre(solid, solid->cells.at[i]);
        if (centre.y > top.y + 0.3F) top = centre;
    }
    top.y += 0.5F * sinf(shot->stage->camera.now.pitch);
    Point point = lens_project(&shot->lens, top);
    point.depth = 0;
    float radius = 0.2F * lens_scale(&shot->lens, top);
    Colour colour = shot->game->lock.restarts > 3 ? shot->theme->accent : shot->theme->warning;
    paint_disc(&shot->scene->live, point, 1.35F * radius,
               colour_faded(shot->theme->sky_top, 0.85F));
    paint_arc(&shot->scene->live, point, 0.8F * radius, (spent - 0.25F) * 2 * GLM_PIf,
              1.5F * GLM_PIf, 0.5F * radius, colour);
}

void draw_piece(const Shot *shot)
{
    const Game *game = shot->game;
    const Motion *motion = &shot->stage->motion;
    Canvas *canvas = &shot->scene->live;
    Solid solid = solid_of_shape(game->piece.shape, motion_pivot(motion), motion_rotation(motion));

    /* As the delay runs, it takes on its layer's colour or, if it has its own, dims. */
    float spent = lock_progress(game);
    Cells cells = piece_cells(&game->piece);
    Colour kept = theme_layer(shot->theme, cells_box(&cells).min.y);
    if (game->rules.colour_by_piece) kept = shot->theme->panel;
    Colour colour = colour_mix(theme_piece(shot->theme, game->piece.shape), kept, 0.5F * spent);

    /* From above it would hide its own landing, so it turns to glass until it is down. */
    float glass = game->phase == PHASE_GROUNDED ? 0 : camera_overhead(&shot->stage->camera);
    Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(colour, glm_lerp(1, 0.14F, glass)));
    look.glow = shape_is_upright(game->piece.shape) ? 230 : 135;
    if (game->climber.steered) look.colour = colour_faded(look.colour, 0.3F); /* it waits */
    look.through = shot->aids.fade_blockers ? 85 : 0;
    solid_draw_cubes(canvas, &shot->lens, &solid, look);

    canvas->through = 0.5F;
    if (glass > 0)
        solid_draw_outline(
            canvas, &shot->lens, &solid,
            (Outline){.colour = colour_faded(colour, glass), .width = 2.2F * shot->pixel});
    if (game->phase == PHASE_GROUNDED && game->tally.level > 0 && !well_is_flat(game->rules.well))
        draw_lock_timer(shot, &solid, spent);
}

/* Everything that is seen and heard of one well: its camera, and the motion and effects that
 * follow the game's events. It never changes the game. */
#pragma once

#include "view/camera.h"
#include "view/cue.h"
#include "view/draw_lists.h"
#include "view/motion.h"
#include "view/theme.h"
#include "view/well/effects.h"
#include "view/well/forecast.h"

typedef struct {
    const ViewOptions *options;
    Camera camera;
    Motion motion, climber, flag;
    Effects effects;
    bool xray;
    bool in_danger;
    Cells hint; /* a second ghost, if it has cells */
    Cues cues;  /* whoever plays them empties the list */
} WellView;

/* What one frame of a stage is drawn from. The HUD uses it too. */
typedef struct {
    const WellView *view;
    const Game *game;
    const Theme *theme;
    Aids aids;
    DrawLists *lists;
    Rect viewport;
    Projection projection;
    Forecast forecast;
    Grid target; /* the shape to build, if there is one */
    float pixel; /* see draw2d_fine_width */
} WellDrawContext;

void well_view_init(WellView *view, const ViewOptions *options, const Game *game);

/* The game has jumped, as by a restart, an undo or a seek. The camera stays, in the same well. */
void well_view_reset(WellView *view, const Game *game);

void well_view_notice(WellView *view, const Game *game, const Events *events);
void well_view_pass_time(WellView *view, float seconds);

WellDrawContext well_view_draw(const WellView *view, const Game *game, DrawLists *lists,
                               Rect viewport);

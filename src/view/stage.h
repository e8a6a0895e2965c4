/* Everything that is seen and heard of one well: its camera, and the motion and effects that
 * follow the game's events. It never changes the game. */
#ifndef WELLFALL_VIEW_STAGE_H
#define WELLFALL_VIEW_STAGE_H

#include "view/camera.h"
#include "view/cue.h"
#include "view/effects.h"
#include "view/forecast.h"
#include "view/motion.h"
#include "view/scene.h"
#include "view/theme.h"

typedef struct {
    const ViewOptions *options;
    Camera camera;
    Motion motion, climber, flag;
    Effects effects;
    bool xray;
    bool in_danger;
    Cells hint; /* a second ghost, if it has cells */
    Cues cues;  /* whoever plays them empties the list */
} Stage;

/* What one frame of a stage is drawn from. The HUD uses it too. */
typedef struct {
    const Stage *stage;
    const Game *game;
    const Theme *theme;
    Aids aids;
    Scene *scene;
    Rect viewport;
    Lens lens;
    Forecast forecast;
    Grid target; /* the shape to build, if there is one */
    float pixel; /* see paint_fine_width */
} Shot;

void stage_init(Stage *stage, const ViewOptions *options, const Game *game);

/* The game has jumped, as by a restart, an undo or a seek. The camera stays, in the same well. */
void stage_reset(Stage *stage, const Game *game);

void stage_notice(Stage *stage, const Game *game, const Events *events);
void stage_pass_time(Stage *stage, float seconds);

Shot stage_draw(const Stage *stage, const Game *game, Scene *scene, Rect viewport);

#endif

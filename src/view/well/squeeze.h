/* The close view has no room for the whole fall from the rim, so it draws the piece lower than it
 * is. The difference shrinks evenly as the piece falls: every step is drawn as long as the last,
 * and the piece is in its true place when it lands, or can first be tucked under something. */
#pragma once

#include "view/camera/camera.h"
#include "view/draw/polycube.h"
#include "well/game.h"

/* Heights are those of the piece's pivot. A share is a fraction of how far the piece was lowered
 * when it appeared. */
typedef struct {
    float start_y, true_y;
    float rate;           /* the share that is left for each cell above `true_y` */
    float lift, lift_age; /* a share that a move has just taken away, and that eases out */
} Squeeze;

/* For a piece that has just appeared, or a game that has jumped. */
Squeeze squeeze_new(const Game *game);

/* Call it when the piece has moved. A move never draws the piece lower, so it does not dip into
 * each pit that it passes. It lifts it only as far as a higher landing needs. */
void squeeze_follow(Squeeze *squeeze, const Game *game);

void squeeze_update(Squeeze *squeeze, float seconds);

/* By how many cells to lower a model of the piece whose pivot is at that height. */
float squeeze_lowering(const Squeeze *squeeze, const Camera *camera, const Game *game,
                       const PolycubeModel *piece, float pivot_y);

/* The same once all easing is over, or 0 if there is no piece. */
float squeeze_lowering_at_rest(Squeeze squeeze, const Camera *camera, const Game *game);

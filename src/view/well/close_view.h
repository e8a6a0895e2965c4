/* The close view leaves the empty shaft out of the picture. It frames the surface of the stack, and
 * draws a high piece just above that. The rules know nothing of it. */
#pragma once

#include "view/camera.h"
#include "view/polycube.h"
#include "well/game.h"

/* From the lowest column top, up to where any piece can hang above the highest. It stays as it was
 * while that is no more than `slack` cells too much at either end. */
Framing close_view_framing(const Game *game, Framing before, int slack);

/* By how many cells to lower a piece whose cubes are truly there. */
float close_view_lowering(const Camera *camera, const Game *game, const PolycubeModel *piece);

/* The same for the piece where the rules have it, or 0 if there is none. */
float close_view_piece_lowering(const Camera *camera, const Game *game);

/* The close view leaves the empty shaft out of the picture. It frames the surface of the stack, and
 * draws a high piece just above that: see squeeze.h. The rules know nothing of it. A landing in a
 * cave can be partly out of the window for a few frames, while the framing follows it. */
#pragma once

#include "view/camera/camera.h"
#include "well/game.h"

/* From the lowest column top, up to where any piece can hang above the highest. It stays as it was
 * while that is no more than `slack` cells too much at either end. */
Framing close_view_framing(const Game *game, Framing before, int slack);

/* The height of the stack, and of whatever a puzzle has on it. */
int close_view_stack_top(const Game *game);

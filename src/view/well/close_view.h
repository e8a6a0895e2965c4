/* The close view leaves the empty shaft out of the picture. It frames the surface of the stack, and
 * draws a high piece just above that: see squeeze.h. The rules know nothing of it. A landing in a
 * cave can be partly out of the window for a few frames, while the framing follows it. */
#pragma once

#include "view/camera/camera.h"
#include "well/game.h"

/* The heights to show: from the lowest column's top, to a piece's length above the highest. The old
 * framing is kept while it has no more than `slack` spare cells at either end. */
Framing close_view_framing(const Game *game, Framing before, int slack);

/* The height of the stack, and of whatever a puzzle has on it. */
int close_view_stack_top(const Game *game);

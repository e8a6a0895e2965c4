/* A medal, as a disc with a pip for each step up: one for bronze, three for gold. */
#pragma once

#include "ui/widgets/layout.h"

/* `rank` is 1 for bronze, 2 for silver and 3 for gold. */
Colour medal_colour(int rank);

/* One that is not earned is only an outline. */
void medal_draw(const Layout *layout, Canvas *canvas, Point centre, float radius, int rank,
                bool earned);

/* The award animation: bronze appears first, and each better medal replaces it, up to `rank`.
 * medal_presented returns the rank that is showing after `seconds`, or 0. */
int medal_presented(int rank, float seconds);
void medal_present(const Layout *layout, Canvas *canvas, Point centre, float radius, int rank,
                   float seconds);

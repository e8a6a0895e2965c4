/* The marks of a player in Versus that the HUD and the screens round it share. */
#pragma once

#include "ui/widgets/layout.h"

enum { SEAT_PLATE = 30 }; /* the height of a name plate, in units */

/* A name on the player's colour. */
void seat_draw_plate(const Layout *layout, Canvas *canvas, Rect plate, Colour colour,
                     const char *name);

/* A ring for each win that the match takes, filled once it is won. They stand in the box's middle.
 */
float seat_wins_width(const Layout *layout, int needed);
void seat_draw_wins(const Layout *layout, Canvas *canvas, Rect box, int wins, int needed,
                    Colour colour);

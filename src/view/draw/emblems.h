/* The game's own art, drawn as text and built of cubes: an emblem for each mode, and the logo. */
#pragma once

#include "view/draw/draw_lists.h"
#include "view/theme.h"

/* `name` is a mode's, or "continue" or "modes". Any other gets the emblem of Marathon. */
void emblem_draw(Canvas *canvas, const Theme *theme, const char *name, Rect box);

#define LOGO_ASPECT 4.4F /* its width over its height */

void logo_draw(Canvas *canvas, const Theme *theme, Point corner, float width);

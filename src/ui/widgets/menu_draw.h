/* What menu_draw.c and menu_tiles.c share. */
#pragma once

#include "ui/widgets/menu.h"

enum { TILE_UNITS = 120 }; /* of height */

void menu_draw_tiles(UiFrame *frame, const Menu *menu, Cursor *cursor, Rect area);

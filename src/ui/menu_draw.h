/* What menu_draw.c and menu_tiles.c share. */
#ifndef WELLFALL_UI_MENU_DRAW_H
#define WELLFALL_UI_MENU_DRAW_H

#include "ui/menu.h"

enum { TILE_UNITS = 120 }; /* of height */

void menu_draw_tiles(Ui *ui, const Menu *menu, Cursor *cursor, Rect area);

#endif

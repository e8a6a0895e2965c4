/* Draws a menu: its head, its items in a scroller, and a foot of help and prompts. */
#pragma once

#include "ui/widgets/menu.h"

/* Where the parts go. A part with no width is not drawn by itself. */
typedef struct {
    Rect panel;
    Rect head; /* if it has no place of its own, it scrolls with the items */
    Rect list;
    Rect help; /* if it has no place of its own, each row has its help */
    Rect buttons;
    Rect free; /* for a well: beside the menu if there is room, and otherwise behind it */
} MenuPlaces;

/* It draws nothing. */
MenuPlaces menu_places(UiFrame *frame, const Menu *menu, Cursor cursor);

void menu_draw(UiFrame *frame, const Menu *menu, Cursor cursor, const MenuPlaces *places);

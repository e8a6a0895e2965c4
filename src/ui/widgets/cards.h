/* The items of a MENU_CARDS menu, and the card that the title's bars use too. */
#pragma once

#include "ui/widgets/menu.h"

enum { CARDS_UNITS_WIDE = 880 }; /* the preferred width of all the columns */

/* For a menu's `body`. */
float cards_draw(UiFrame *frame, const Menu *menu, int focus, Rect room);

/* It also makes the card a target for that item, unless `index` is -1. */
void card_draw_back(UiFrame *frame, Rect cell, int index, bool focused);

/* A card is an emblem, a label and a value. Its cell has the gap round it. */
float card_height(const Layout *layout, const Item *item, float width);
void card_draw(UiFrame *frame, const Item *item, int index, bool focused, Rect cell);

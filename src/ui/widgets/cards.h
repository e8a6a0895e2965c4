/* The items of a MENU_CARDS menu, and the card that the title's bars use too. */
#pragma once

#include "ui/widgets/menu.h"

/* The size that the cards would like, in units. */
vec2s cards_size(const Layout *layout, const Menu *menu);

void cards_draw(UiFrame *frame, const Menu *menu, int focus, Rect area);

void card_draw_back(const Layout *layout, Rect card, bool focused);

/* One card, with its label and value, which can be clicked. Returns the box for its emblem: the
 * caller draws those last, so that they share draw calls. */
Rect card_draw(UiFrame *frame, const Item *item, int index, bool focused, Rect card);

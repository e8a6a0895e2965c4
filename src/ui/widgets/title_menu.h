/* Draws a MENU_TITLE menu: a column at the left of the well or, in a tall window, the logo above
 * the well and the rest below. */
#pragma once

#include "ui/widgets/menu.h"

/* What it leaves for the well. */
Rect title_menu_free_space(const Layout *layout, const Menu *menu);

/* Returns the place for the help and the prompts. */
Rect title_menu_draw(UiFrame *frame, const Menu *menu, int focus);

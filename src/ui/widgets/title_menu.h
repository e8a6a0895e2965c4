/* A MENU_TITLE menu: a column at the left of the well or, in a tall window, the logo above the well
 * and the rest below. */
#pragma once

#include "ui/widgets/menu_draw.h"

MenuPlaces title_menu_places(UiFrame *frame, const Menu *menu);

/* All but the help. */
void title_menu_draw(UiFrame *frame, const Menu *menu, int focus, const MenuPlaces *places);

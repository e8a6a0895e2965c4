/* One item of a list as a row, and items as a row of tiles. Each draws from the top of `room`, and
 * returns its height. */
#pragma once

#include "ui/widgets/menu.h"

enum { ROW_PADDING = 12 }; /* in units, at each side of its text */

/* A row that is too narrow for its label and its value has one under the other. */
float menu_row_draw(UiFrame *frame, const Menu *menu, const Cursor *cursor, int index,
                    bool with_help, Rect room);

int menu_tiles_across(const Layout *layout, float width);
float menu_tiles_draw(UiFrame *frame, const Menu *menu, int focus, int row, Rect room);

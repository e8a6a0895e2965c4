/* The table, with the scores and what is going on above it and the controls below. */
#pragma once

#include "ui/corners_play.h"

/* Returns the table's lens. */
Projection corners_hud_draw(Ui *ui, CornersPlay *play, Rect area, bool behind_menu);

/* The table, with the scores and what is going on above it and the controls below. */
#ifndef WELLFALL_UI_CORNERS_HUD_H
#define WELLFALL_UI_CORNERS_HUD_H

#include "ui/corners_play.h"

/* Returns the table's lens. */
Lens corners_hud_draw(Ui *ui, CornersPlay *play, Rect area, bool behind_menu);

#endif

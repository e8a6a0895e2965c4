/* The bot's game behind the title and its menus. */
#ifndef WELLFALL_UI_DEMO_H
#define WELLFALL_UI_DEMO_H

#include "ui/ui.h"

extern const Scenery DEMO_SCENERY;

/* Starts afresh, unless it is playing in that well with those pieces already. */
void demo_show(Ui *ui, const Rules *rules);
void demo_stop(Ui *ui);

#endif

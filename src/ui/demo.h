/* The bot's game behind the title and its menus. */
#pragma once

#include "ui/ui.h"

extern const Scenery DEMO_SCENERY;

/* Starts afresh, unless it is playing in that well with those pieces already. */
void demo_show(Ui *ui, const Rules *rules);
void demo_stop(Ui *ui);

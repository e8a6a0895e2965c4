/* The figures at the top of the results screen. */
#pragma once

#include "ui/screens/game/match_options.h"

/* The menu's owner must have a PlayMenu as its state. */
void result_summary_add(Menu *menu, SummaryKind kind);

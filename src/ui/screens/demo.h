/* The bot's game behind the title and its menus. */
#pragma once

#include "ui/players/match_view.h"

/* Starts afresh, unless it is playing in that well with those pieces already. `demo` must have had
 * match_view_init. */
void demo_show(MatchView *demo, const Rules *rules);

void demo_pass_time(MatchView *demo, int64_t micros);

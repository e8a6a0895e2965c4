/* The bot's game behind the title and its menus. */
#pragma once

#include "ui/screens/screen.h"

/* For a screen's `show`: a game with the rules last chosen. */
void demo_begin(MatchView *demo, Services *services);

/* Starts afresh, unless it is playing in that well with those pieces already. `demo` must have had
 * demo_begin. */
void demo_show(MatchView *demo, const Rules *rules);

/* The `run_match` of a screen whose match is the demo. */
Transition demo_run(const ScreenCall *call);

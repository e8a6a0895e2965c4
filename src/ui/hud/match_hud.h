/* Draws a match: its wells or its board, with the head-up display that its role calls for. */
#pragma once

#include "ui/players/match_view.h"

/* Behind a menu there is no head-up display. With `clock_stopped` a race's cubes are hidden. */
void match_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu,
                    bool clock_stopped);

/* Whether the stack and the pieces must not be seen while the clock is stopped. */
bool match_hud_hides_well(const MatchView *view);

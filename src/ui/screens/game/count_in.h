/* The number and its ring, before play begins. */
#pragma once

#include "ui/players/match_view.h"

enum { COUNT_FROM = 3 };

/* `left` is the share of the whole count that is still to go. */
void count_in_draw(UiFrame *frame, const MatchView *view, int number, float left);

/* What the screen calls each player of a match. */
#pragma once

#include "ui/players/match_view.h"

/* What to call that side: the name in a replay, a profile's if several people are playing, and
 * otherwise as in players_name. */
const char *player_label(const MatchView *view, int player);

/* "Ann wins", "You win" or "Ann and Ben win". Returns `text`. */
enum { WINNERS_TEXT_SIZE = 2 * PLAYER_NAME_SIZE + 32 };
const char *player_label_winners(const MatchView *view, WellSet winners,
                                 char text[WINNERS_TEXT_SIZE]);

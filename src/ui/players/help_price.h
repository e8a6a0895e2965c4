/* Where Hint or Fit would cost a medal or a rank, the first press only shows a warning. */
#pragma once

#include "ui/players/match_view.h"

/* Returns true if the intent was that first press, and must do nothing more. */
bool help_price_warns(MatchView *view, int player, const Intent *intent);

/* What the player is being told, or NULL. */
const char *help_price_warning(const MatchView *view);

/* While there is a warning: what the help that was asked for would do. */
const char *help_price_offer(const MatchView *view);

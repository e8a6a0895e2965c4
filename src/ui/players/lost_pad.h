/* A pad that is unplugged in a game gets its well back. */
#pragma once

#include "ui/players/match_view.h"

/* Returns whether a game in play has lost its player's pad, and should pause. */
bool lost_pad_note(MatchView *view, Device pad);

/* Gives a new pad to the player who lost it, even if the bot has stood in, or else to the only one
 * who is without. */
void lost_pad_replace(MatchView *view, Device pad);

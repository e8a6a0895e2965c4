/* Turns a player's intents into commands for the match, as seen from that player's camera. */
#pragma once

#include "ui/players/match_view.h"

/* Returns false for an intent that is left to the camera. */
bool piece_control_take(MatchView *view, const Intent *intent);

/* Call after time has passed. A new piece gets what was carried over to it. */
void piece_control_update(MatchView *view);

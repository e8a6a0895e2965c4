/* Turns a player's intents into commands for the match, as seen from that player's camera. */
#pragma once

#include "ui/players/match_view.h"

/* Returns false for an intent that is left to the camera. */
bool piece_control_take(MatchView *view, const Intent *intent);

/* Whether a finger that comes down there aims, and does not orbit. */
bool piece_control_covers(const MatchView *view, float x, float y);

/* Call after time has passed. A new piece gets the input that was buffered for it. */
void piece_control_update(MatchView *view);

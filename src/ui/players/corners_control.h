/* Turns a player's intents into commands for a game of Corners. */
#pragma once

#include "ui/players/match_view.h"

/* Returns false for an intent that is left to the camera. */
bool corners_control_take(MatchView *view, const Intent *intent);

/* Whether that point is on the board, or on a piece in the tray of the side to move. */
bool corners_control_covers(const MatchView *view, float x, float y);

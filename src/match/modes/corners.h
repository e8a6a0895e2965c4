/* A game of Corners as a match: turns, the computer's moves, hints and undo. The hint is kept in
 * `players[0]`, whichever side asks for it. */
#pragma once

#include "match/game_type.h"

extern const GameType CORNERS_TYPE;

/* Whether a person has the piece in hand. */
bool match_is_persons_turn(const Match *match);

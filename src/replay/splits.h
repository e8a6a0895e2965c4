/* Compares a game's split times with those of the player's best run. */
#pragma once

#include "replay/replay.h"

/* Plays a valid replay and returns its splits. There are none if it missed its goal or does not
 * verify. */
Splits splits_of_replay(const Replay *replay);

/* How far the game is behind the best, or ahead if negative. This is the gap at the last split,
 * until the next split is overdue by more. Returns false if there is no gap to show yet. */
bool splits_gap_ms(const Game *game, const Splits *best, int64_t *gap);

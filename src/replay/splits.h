/* Racing a stored best. A game keeps its own splits, in `game.splits`, resumed or not. */
#pragma once

#include "replay/replay.h"

/* Plays a replay that opened without fault, such as the first of a score table, and returns its
 * splits. There are none if it did not reach its goal, or does not verify. */
Splits splits_of_replay(const Replay *replay);

/* How far the game is behind the best, or ahead of it if negative: the gap at the last layer, which
 * grows once the next is certain to be later still. Returns false while there is none to show. */
bool splits_gap_ms(const Game *game, const Splits *best, int64_t *gap);

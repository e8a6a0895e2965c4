/* Watching a replay: the recording plays the game, and commands only move along its timeline. */
#pragma once

#include "match/game_type.h"
#include "match/results/review.h"

extern const GameType WATCH_TYPE;

/* Gives the playback to a new match of WATCH_TYPE. */
void watch_open(Match *match, const Playback *playback);

/* NULL unless the match is a replay being watched. */
const Playback *match_playback(const Match *match);

/* Seeks to that piece, and shows two wells: where it was placed, and the better placement. They
 * stay until the replay next moves. */
void match_compare(Match *match, const Mistake *mistake);

/* The mistake being shown that way, or NULL. */
const Mistake *match_compared(const Match *match);

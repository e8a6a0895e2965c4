/* A stage's medals: bronze for winning it, silver and gold for winning within its thresholds. */
#pragma once

#include "match/results/ranking.h"
#include "replay/recorded_game.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

/* "none", "bronze": for scripts and the names of files. "No medal", "Bronze": for players. */
extern const char *const MEDAL_NAMES[MEDAL_COUNT];
extern const char *const MEDAL_LABELS[MEDAL_COUNT];

/* Silver's or gold's, in the unit of the stage's ranking. */
int medal_threshold(const Setup *setup, Medal medal);

/* The medal for a win with that score, time or number of pieces. */
Medal medal_for_figure(const Setup *setup, int64_t figure);

/* The medal for a live game, whoever played it. An assisted win gets bronze. A game that was set
 * up, or played on from a replay, gets none. */
Medal medal_for_game(const RecordedGame *well);

/* What a stored game has earned its player. */
Medal medal_earned(const Setup *setup, const Result *result, const RankVerdict *verdict);

/* The score tables, built from the saved replays. match/ranking.h judges each game by itself. This
 * module drops copies of a game, and unranks a Daily's later tries. */
#pragma once

#include "base/messages.h"
#include "store/game_files.h"

typedef struct {
    /* First those with a rank, the best first; the earlier wins a tie. Then the rest, the newest
     * first. */
    const StoredGame *games;
    int ranked, count;
    const StoredGame *const *history; /* all of them, the oldest first */
} ScoreTable;

typedef struct {
    ScoreTable *tables; /* the most recently played first */
    int count;
    const StoredGame *others; /* the games that are in no table, the newest first */
    int other_count;
    Messages problems; /* one for each invalid file, which is left where it is */

    GameList games;
    const StoredGame **histories;
} Scores;

/* Called after each file. Returning false stops the reading, and leaves the scores incomplete. */
typedef struct {
    bool (*tell)(void *context, int done, int total);
    void *context;
} ScoresProgress;

/* Reads every file, and plays those not in the cache. It is slow, so a window uses store_scores. */
void scores_load(Scores *scores, const SaveFolders *folders, ScoresProgress progress);
void scores_free(Scores *scores);

/* The table for such a game, or NULL if it would be empty. */
const ScoreTable *scores_table(const Scores *scores, const Setup *setup, Category category);

/* The game in that file and its table, or NULL and NULL if it is in none. */
const StoredGame *scores_find(const Scores *scores, const char *path, const ScoreTable **table);

/* The game's place in its table, from 1, or 0 if it has none. */
static inline int scores_rank(const ScoreTable *table, const StoredGame *game)
{
    return game && game - table->games < table->ranked ? (int)(game - table->games) + 1 : 0;
}

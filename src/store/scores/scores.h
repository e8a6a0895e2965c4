/* The score tables, built from the saved replays. match/results/ranking.h judges each game by
 * itself. This module drops copies of a game, gives each the name that its player has now, and
 * unranks each Daily that is not its player's try. */
#pragma once

#include "base/messages.h"
#include "store/files/game_files.h"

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
    GameList dailies;  /* that can be a try, finished or not, each player's in the order begun */
    Messages problems; /* one for each invalid file, which is left where it is */

    GameList games;
    const StoredGame **histories;
} Scores;

/* Reading goes a file at a time, and plays those that are not in the cache:
 *
 *     ScoresReader *reader = scores_begin(&scores, &folders);
 *     while (scores_read_next(reader)) continue;     stopping early leaves the scores incomplete
 *     scores_end(reader);
 *
 * It is slow, so a window uses store_scores. `folders` must last until the end. */
typedef struct ScoresReader ScoresReader;
ScoresReader *scores_begin(Scores *scores, const SaveFolders *folders);
bool scores_read_next(ScoresReader *reader);
void scores_end(ScoresReader *reader);

/* How many files have been read, of how many. */
void scores_progress(const ScoresReader *reader, int *done, int *total);

void scores_free(Scores *scores);

/* The table for such a game, or NULL if it would be empty. */
const ScoreTable *scores_table(const Scores *scores, const Setup *setup, Category category);

/* That player's best game with a rank, or NULL. `table` may be NULL. */
const StoredGame *scores_best(const ScoreTable *table, const char *player);

/* The game in that file and its table, or NULL and NULL if it is in none. */
const StoredGame *scores_find(const Scores *scores, const char *path, const ScoreTable **table);

/* The game's place in its table, from 1, or 0 if it has none. */
static inline int scores_rank(const ScoreTable *table, const StoredGame *game)
{
    return game && game - table->games < table->ranked ? (int)(game - table->games) + 1 : 0;
}

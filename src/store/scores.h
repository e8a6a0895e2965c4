/* The score tables, derived from the finished games' files. There is a table for each mode and set
 * of rules, with assisted games apart, and for each day of the Daily. Bot games, unranked ones and
 * those of RANK_NOT are in none. */
#ifndef WELLFALL_STORE_SCORES_H
#define WELLFALL_STORE_SCORES_H

#include "store/library.h"
#include "store/notices.h"

typedef struct {
    Setup setup; /* with a seed of 0 */
    bool assisted;
    int count;
    /* The best first, so `ranked[0]` is the personal best. Ranked by time, games that reached the
     * goal come first, the quickest first, and the rest follow by score. The earlier wins a tie. */
    const StoredGame *ranked;
    const StoredGame *history; /* the same games, the oldest first */
} ScoreTable;

typedef struct {
    ScoreTable *tables; /* the most recently played first */
    int count;
    Notices problems; /* one for each file that could not be read, which is left where it is */

    GameList games;
    StoredGame *histories;
} Scores;

/* Reads every file and checks its checksums, so it takes time: a window uses store_scores. */
void scores_load(Scores *scores, const Library *library);
void scores_free(Scores *scores);

/* The table for such a game, or NULL if it would be empty. */
const ScoreTable *scores_table(const Scores *scores, const Setup *setup, bool assisted);

/* The game's place in the table, from 1; 0 if it is not there, or the table is NULL. */
int scores_rank(const ScoreTable *table, const char *path);

/* Tells the table from the others: "marathon, 5x5x12 tetra, level 1, no hold, assisted". */
enum { TITLE_SIZE = 160 };
const char *scores_title(char title[TITLE_SIZE], const ScoreTable *table);

#endif

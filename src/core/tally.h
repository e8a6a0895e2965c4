/* Score, level and the counts that a result shows. */
#ifndef WELLFALL_CORE_TALLY_H
#define WELLFALL_CORE_TALLY_H

#include "core/rules.h"

typedef struct {
    int64_t score;
    int level;
    int layers;
    int pieces;                /* locked */
    int combo;                 /* pieces in a row that cleared, up to the last one */
    int clears[MAX_CUBES + 1]; /* locks, by the number of layers that they cleared */
} Tally;

/* Counts one locked piece, and returns the points that it earned. */
int64_t tally_lock(Tally *tally, const Rules *rules, int layers, bool emptied);

#endif

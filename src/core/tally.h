/* Score, level and the counts that a result shows. */
#ifndef WELLFALL_CORE_TALLY_H
#define WELLFALL_CORE_TALLY_H

#include "core/rules.h"
#include "core/srs.h"

typedef struct {
    int64_t score;
    int level;
    int layers;
    int pieces;                /* locked */
    int combo;                 /* pieces in a row that cleared, up to the last one */
    int clears[MAX_CUBES + 1]; /* locks, by the number of layers that they cleared */
    bool difficult;            /* the last clear was of four layers, or a spin */
} Tally;

typedef struct {
    LayerMask layers; /* every cube of these, numbered as before the clear */
    Spin spin;
    bool emptied;
    int combo; /* 1 for a clear that follows none */
    bool back_to_back;
    int64_t points;
} Haul;

/* Counts one locked piece, and says what it earned. */
Haul tally_lock(Tally *tally, const Rules *rules, LayerMask cleared, Spin spin, bool emptied);

#endif

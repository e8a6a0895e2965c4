/* Score, level and the counts that a result shows. */
#pragma once

#include "well/rules.h"
#include "well/srs.h"

typedef struct {
    int64_t score;
    int level;
    int layers;
    int pieces;                /* locked */
    int combo;                 /* pieces in a row that cleared, up to the last one */
    int clears[MAX_CUBES + 1]; /* locks, by the number of layers that they cleared */
    bool difficult;            /* the last clear was of four layers, or a spin */
} ScoreState;

typedef struct {
    LayerMask layers; /* every cube of these, numbered as before the clear */
    Spin spin;
    bool emptied;
    int combo; /* 1 for a clear that follows none */
    bool back_to_back;
    int64_t points;
} ClearResult;

/* Counts one locked piece, and says what it earned. */
ClearResult score_state_lock(ScoreState *scoring, const Rules *rules, LayerMask cleared, Spin spin,
                             bool emptied);

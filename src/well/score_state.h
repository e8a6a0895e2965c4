/* Score, level and the counts that a result shows. */
#pragma once

#include "well/rules.h"
#include "well/srs.h"

typedef struct {
    int64_t score;
    int level;
    int layers;
    int pieces;                /* locked */
    int combo;                 /* how many pieces in a row have cleared */
    int clears[MAX_CUBES + 1]; /* locks, by the number of layers that they cleared */
    int spins, combos, sweeps; /* clears of each sort: see GoalKind */
    bool difficult;            /* the last clear was of four layers, or a spin */
} ScoreState;

typedef struct {
    LayerMask layers; /* the layers that went, numbered as before the clear */
    LayerMask by_all; /* those of them that every player in a shared well helped to fill */
    Spin spin;
    bool emptied;
    int combo; /* 1 for the first clear of a run */
    bool back_to_back;
    int64_t points;
} ClearResult;

/* Records a piece that locked at that tick. `result` says what it cleared, and receives the rest
 * from `combo` on. */
void score_state_lock(ScoreState *scoring, const Rules *rules, ClearResult *result, int64_t tick);

/* A spin is a lock whose last step was a turn into a tight place, and it scores more. `kick` is
 * piece_turn's result if the last step was a turn, and otherwise NO_KICK. */
Spin spin_of_lock(const Rules *rules, const Piece *piece, const Grid *grid, int kick);

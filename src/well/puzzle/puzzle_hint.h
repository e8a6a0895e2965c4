/* The hint in a puzzle: the solver, run a slice a frame from the present position. */
#pragma once

#include "well/puzzle/solver.h"

typedef struct PuzzleHint PuzzleHint;

/* Returns NULL if memory ran out. */
PuzzleHint *puzzle_hint_new(void);

/* Accepts NULL. */
void puzzle_hint_free(PuzzleHint *hint);

/* Call each frame while the hint is shown, with any puzzle's game; it notices every change by
 * itself, and keeps to one solution for as long as the player does. `tip` is written only with
 * SOLVER_SOLVED. During a step or a clear it is for when that has ended. A game that is over, or
 * will be then, gives SOLVER_LOST, or if it is won SOLVER_THINKING. */
SolverState puzzle_hint_advise(PuzzleHint *hint, const Game *game, PuzzleAdvice *advice);

/* Hints for puzzles: runs the solver from the current position, one slice per frame. */
#pragma once

#include "well/puzzle/solver.h"

typedef struct PuzzleHint PuzzleHint;

PuzzleHint *puzzle_hint_new(void);

/* Accepts NULL. */
void puzzle_hint_free(PuzzleHint *hint);

/* Call each frame while the hint is shown, with any puzzle's game. It detects changes by itself,
 * and keeps the same solution for as long as the player follows it.
 *
 * `advice` is valid only with SOLVER_SOLVED. During a step or a clear, the answer is for the
 * position after it. If the game is over by then, the result is SOLVER_LOST, or SOLVER_THINKING if
 * it was won. */
SolverState puzzle_hint_advise(PuzzleHint *hint, const Game *game, PuzzleAdvice *advice);

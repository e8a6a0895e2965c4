/* Solves a puzzle from any position, by a depth-first search over every place where each piece can
 * lock. It has no stored answers. It can run in slices, and their size does not affect the
 * result. */
#pragma once

#include "well/puzzle/solution.h"

enum { SOLVER_BUDGET = 500000000 }; /* in nodes; see well/bot/search/space.h */

typedef enum {
    SOLVER_THINKING,
    SOLVER_SOLVED,
    SOLVER_LOST,    /* everything has been tried */
    SOLVER_GAVE_UP, /* the budget ran out first */
} SolverState;

typedef struct Solver Solver;

Solver *solver_new(void);

/* Accepts NULL. */
void solver_free(Solver *solver);

/* The game must be a puzzle, and not busy. */
void solver_begin(Solver *solver, const Game *game, NodeCount budget);

/* Searches for about `slice` more nodes. */
SolverState solver_think(Solver *solver, NodeCount slice);

NodeCount solver_spent(const Solver *solver);

/* Valid after SOLVER_SOLVED, until the next solver_begin. */
Solution *solver_solution(Solver *solver);

/* Solves a puzzle from any position, by a depth-first search over every place where each piece can
 * lock. It knows no answers. It can be run in slices, and gives the same verdict however it is cut.
 */
#pragma once

#include "well/puzzle/solution.h"

enum { SOLVER_BUDGET = 500000000 }; /* nodes, as well/bot/space.h counts them */

typedef enum {
    SOLVER_THINKING,
    SOLVER_SOLVED,
    SOLVER_LOST,    /* everything has been tried */
    SOLVER_GAVE_UP, /* the budget or the memory ran out first */
} SolverState;

typedef struct Solver Solver;

/* Returns NULL if memory ran out. */
Solver *solver_new(void);

/* Accepts NULL. */
void solver_free(Solver *solver);

/* The game must be a puzzle, and not busy. */
void solver_begin(Solver *solver, const Game *game, NodeCount budget);

/* Goes on for about so many nodes. */
SolverState solver_think(Solver *solver, NodeCount slice);

NodeCount solver_spent(const Solver *solver);

/* After SOLVER_SOLVED, and until the next solver_begin. */
Solution *solver_solution(Solver *solver);

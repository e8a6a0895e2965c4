/* A solution found by the solver, and how to follow it from wherever the piece and climber are. */
#pragma once

#include "base/bytes.h"
#include "well/bot/search/route.h"
#include "well/puzzle/position.h"

typedef struct {
    Position position;    /* before the piece */
    Region climber_cells; /* where the climber may wait while the piece is placed */
    PackedPose pose;
    Cells cells;
} SolutionStep;

typedef struct {
    int count;                                 /* of pieces */
    SolutionStep steps[MAX_LISTED_PIECES + 1]; /* one per piece, then the walk to the flag */
    BodyCache bodies;
    Route route;
} Solution;

typedef struct {
    bool walk;    /* the advice is for the climber, not the piece */
    Cells cells;  /* where the piece should lock, or the one cell where the walk should end */
    Command next; /* the first command on the way, which may be COMMAND_SWITCH */
} PuzzleAdvice;

/* Gives the next thing to do. The game must be neither over nor busy. Returns false if the game has
 * left the solution. */
bool solution_advise(Solution *solution, const Game *game, PuzzleAdvice *advice);

/* Plays the advice through the real rules until there is none, and appends each Command to
 * `commands` as a byte. */
void solution_play(Solution *solution, Game *game, Bytes *commands);

/* The first step of a shortest walk of the climber to that cell. Returns false if there is none. */
bool solution_walk_to(const Game *game, Cell cell, Command *first);

/* What the solver found, and how to follow it from wherever the piece and the climber now are. */
#pragma once

#include "base/bytes.h"
#include "well/bot/route.h"
#include "well/puzzle/position.h"

typedef struct {
    Position position;    /* before the piece */
    Region climber_cells; /* where the climber may wait for it */
    PackedPose pose;
    Cells cells;
} SolutionStep;

typedef struct {
    int count; /* of pieces */
    SolutionStep
        steps[MAX_LISTED_PIECES + 1]; /* the one after the last piece is the walk to the flag */
    BodyCache bodies;
    Route route;
} Solution;

typedef struct {
    bool walk;    /* it is for the climber */
    Cells cells;  /* where the piece should lock, or the one cell where the walk should end */
    Command next; /* the first command on the way, which may be COMMAND_SWITCH */
} PuzzleAdvice;

/* The game must be neither over nor busy. Returns false if it has strayed from the solution. */
bool solution_advise(Solution *solution, const Game *game, PuzzleAdvice *advice);

/* Follows the tips by the real rules for as long as there are any, and adds each Command to
 * `commands` as a byte. */
void solution_play(Solution *solution, Game *game, Bytes *commands);

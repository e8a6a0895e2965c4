/* A puzzle's hint, searched for by a job whenever one frame's share of work is not enough. */
#pragma once

#include "platform/os/jobs.h"
#include "well/puzzle/puzzle_hint.h"

/* It starts as {0}, and stays where it is until it is freed. */
typedef struct {
    PuzzleHint *hint;
    Job job;
    Game game; /* that the job is working on */
    atomic_bool stop;
} HintSearch;

/* As puzzle_hint_advise: call it each frame while the hint is shown. It never waits. */
SolverState hint_search_advise(HintSearch *search, const Game *game, PuzzleAdvice *tip);

/* Sets the search aside. It goes on from there if the same position is asked about again. */
void hint_search_stop(HintSearch *search);
void hint_search_free(HintSearch *search);

#include "match/hint_search.h"

#include "replay/summary.h"

static void search_on(void *context)
{
    HintSearch *search = context;
    PuzzleAdvice tip;
    while (!search->stop &&
           puzzle_hint_advise(search->hint, &search->game, &tip) == SOLVER_THINKING)
        continue;
}

static bool same_position(const Game *a, const Game *b)
{
    Game at_that_time = *b;
    at_that_time.tick = a->tick;
    return summary_hash(a) == summary_hash(&at_that_time);
}

SolverState hint_search_advise(HintSearch *search, const Game *game, PuzzleAdvice *tip)
{
    if (job_busy(&search->job)) {
        if (!same_position(&search->game, game)) search->stop = true;
        return SOLVER_THINKING;
    }
    if (!search->hint) search->hint = puzzle_hint_new();
    SolverState state = puzzle_hint_advise(search->hint, game, tip);
    search->game = *game;
    game_settle(&search->game);
    if (state == SOLVER_THINKING && !search->game.won) {
        search->game = *game;
        search->stop = false;
        job_start(&search->job, search_on, search);
    }
    return state;
}

void hint_search_stop(HintSearch *search)
{
    search->stop = true;
}

void hint_search_free(HintSearch *search)
{
    hint_search_stop(search);
    job_wait(&search->job);
    puzzle_hint_free(search->hint);
    search->hint = NULL;
}

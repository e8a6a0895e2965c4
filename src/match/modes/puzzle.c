/* A puzzle: its idea and goal in the banner, and a hint from the solver. */
#include "match/game_type.h"
#include "match/results/titles.h"
#include "platform/os/jobs.h"
#include "well/puzzle/puzzle_hint.h"

#include <stdio.h>

/* A job continues the hint's search whenever one frame's share of work is not enough. */
typedef struct {
    PuzzleHint *hint;
    SolverState verdict;
    Job job;
    Game game;        /* the position that the job is working on */
    atomic_bool stop; /* pauses the search, which resumes if the position is asked about again */
} HintSearch;

static void continue_search(void *context)
{
    HintSearch *search = context;
    PuzzleAdvice tip;
    while (!search->stop && !job_should_pause(&search->job) &&
           puzzle_hint_advise(search->hint, &search->game, &tip) == SOLVER_THINKING)
        continue;
}

static bool same_position(const Game *a, const Game *b)
{
    Game at_that_time = *b;
    at_that_time.tick = a->tick;
    return summary_hash(a) == summary_hash(&at_that_time);
}

/* Like puzzle_hint_advise, but it hands a long search to the job, and so never waits. */
static SolverState advise(HintSearch *search, const Game *game, PuzzleAdvice *tip)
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
        job_start(&search->job, continue_search, search);
    }
    return state;
}

static void think(Match *match)
{
    HintSearch *search = match->state;
    MatchPlayer *player = &match->players[0];
    PuzzleAdvice tip = {0};
    if (!player->hinting) search->stop = true;
    search->verdict = player->hinting ? advise(search, match->games[0], &tip) : SOLVER_THINKING;
    bool solved = search->verdict == SOLVER_SOLVED;
    player->hint_failed = search->verdict == SOLVER_LOST || search->verdict == SOLVER_GAVE_UP;
    player->advice = (Advice){solved ? HINT_READY : HINT_NONE, tip.cells, tip.next};
    player->marked = solved ? tip.cells : (Cells){0};
}

/* Why the player cannot go on from here, or NULL. */
static const char *dead_end_text(const Game *game, SolverState verdict)
{
    Shape left[MAX_LISTED_PIECES];
    if (game_is_over(game) && !game->won)
        return game_next_pieces(game, left) > 0
                   ? "The well has overflowed. Undo, and try another way."
                   : "No piece is left. Undo, and try another way.";
    if (verdict == SOLVER_LOST) return "It cannot be solved from here. Undo a piece.";
    return verdict == SOLVER_GAVE_UP ? "The hint gave up: there are too many ways to try." : NULL;
}

static void status(const Match *match, MatchStatus *status)
{
    const Game *game = match->games[0];
    const char *text = dead_end_text(game, ((const HintSearch *)match->state)->verdict);
    *status = (MatchStatus){match->plan.puzzle.title, text ? text : match->plan.puzzle.idea,
                            .alert = text, .controls = SHOW_UNDO | SHOW_HINT};
    title_of_goal(status->note, &game->rules);
    if (game_has_climber(game))
        status->controls |= game->climber.steered ? SHOW_TO_PIECE : SHOW_TO_CLIMBER;
}

static void result(const Match *match, MatchResult *result)
{
    const RecordedGame *well = &match->wells[0];
    *result = (MatchResult){!well->game.won           ? "Not solved"
                            : recorded_had_help(well) ? "Solved with help"
                                                      : "Solved",
                            .options = {OPTION_NEXT_PUZZLE, OPTION_PLAY_AGAIN, OPTION_WATCH,
                                        OPTION_OTHER_PUZZLES, OPTION_TITLE},
                            .back = OPTION_OTHER_PUZZLES};
    snprintf(result->text, sizeof result->text, "%s", match->plan.puzzle.title);
}

/* Hints do not carry over a restart, so the puzzle can still be solved without help. */
static void restart(MatchPlan *plan, uint64_t seed, int64_t date_ms)
{
    (void)seed, (void)date_ms;
    plan->assisted = false;
}

static void describe(const Setup *setup, GameWords *words)
{
    char goal[GOAL_TITLE_SIZE];
    *words = (GameWords){.won = "Solved", .lost = "Not solved"};
    snprintf(words->title, sizeof words->title, "Puzzle · %s", title_of_goal(goal, &setup->rules));
}

static void free_search(Match *match)
{
    HintSearch *search = match->state;
    search->stop = true;
    job_wait(&search->job);
    puzzle_hint_free(search->hint);
}

/* It has no Fit, which knows nothing of a puzzle's goal. */
const GameType PUZZLE_TYPE = {.wells = 1,
                              .state_size = sizeof(HintSearch),
                              .has_retry = true,
                              .retry_ends_game = true,
                              .is_unscored = true,
                              .pause_options = {OPTION_OTHER_PUZZLES, OPTION_RESTART},
                              .think = think,
                              .restart = restart,
                              .describe = describe,
                              .status = status,
                              .result = result,
                              .free = free_search};

/* A puzzle: its idea and goal in the banner, and a hint from the solver. */
#include "match/game_type.h"
#include "match/hint_search.h"
#include "match/titles.h"

#include <stdio.h>

typedef struct {
    HintSearch search;
    SolverState verdict;
} PuzzleHelp;

static void think(Match *match)
{
    PuzzleHelp *help = match->state;
    MatchPlayer *player = &match->players[0];
    PuzzleAdvice tip = {0};
    if (!player->hinting) hint_search_stop(&help->search);
    help->verdict = player->hinting ? hint_search_advise(&help->search, match->games[0], &tip)
                                    : SOLVER_THINKING;
    bool solved = help->verdict == SOLVER_SOLVED;
    player->hint_failed = help->verdict == SOLVER_LOST || help->verdict == SOLVER_GAVE_UP;
    player->advice = (Advice){solved ? HINT_READY : HINT_NONE, tip.cells, tip.next};
    player->marked = solved ? tip.cells : (Cells){0};
}

/* Why the player cannot go on from here, or NULL. */
static const char *trouble(const Game *game, SolverState verdict)
{
    Shape left[MAX_LISTED_PIECES];
    if (game->phase == PHASE_OVER && !game->won)
        return game_next_pieces(game, left) > 0
                   ? "The well has overflowed. Undo, and try another way."
                   : "No piece is left. Undo, and try another way.";
    if (verdict == SOLVER_LOST) return "It cannot be solved from here. Undo a piece.";
    return verdict == SOLVER_GAVE_UP ? "The hint gave up: there are too many ways to try." : NULL;
}

static void status(const Match *match, MatchStatus *status)
{
    const Game *game = match->games[0];
    const char *text = trouble(game, ((const PuzzleHelp *)match->state)->verdict);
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

static void free_help(Match *match)
{
    hint_search_free(&((PuzzleHelp *)match->state)->search);
}

/* It has no Fit, which knows nothing of a puzzle's goal. */
const GameType PUZZLE_TYPE = {.wells = 1,
                              .state_size = sizeof(PuzzleHelp),
                              .pause_options = {OPTION_OTHER_PUZZLES, OPTION_RESTART},
                              .think = think,
                              .status = status,
                              .result = result,
                              .free = free_help};

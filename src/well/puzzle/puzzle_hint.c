#include "well/puzzle/puzzle_hint.h"

#include "base/hash.h"
#include "well/bot/reach.h"
#include "well/puzzle/puzzle.h"

#include <limits.h>
#include <stdlib.h>

enum { NODES_PER_FRAME = 150000 };

struct PuzzleHint {
    Solver *solver;
    SolverState verdict;
    uint64_t puzzle;   /* the fingerprint of what the solver was last given */
    uint64_t question; /* and all else that its verdict depends on */
    Reach reach;
    Landings landings;
};

PuzzleHint *puzzle_hint_new(void)
{
    PuzzleHint *hint = calloc(1, sizeof *hint);
    if (hint) hint->solver = solver_new();
    if (hint && hint->solver) return hint;
    free(hint);
    return NULL;
}

void puzzle_hint_free(PuzzleHint *hint)
{
    if (hint) solver_free(hint->solver);
    free(hint);
}

/* It goes by where the piece can still get to, so that idle steering does not restart a search. */
static uint64_t question_of(PuzzleHint *hint, const Game *game)
{
    Position position;
    Problem problem;
    position_of(&position, &problem, game);
    uint64_t hash = position_hash(&position, &problem);
    if (!game_has_piece(game)) return hash;

    const Body *body =
        body_cached(&solver_solution(hint->solver)->bodies, game->piece.shape, game->rules.well);
    Nodes nodes = INT_MAX;
    reach_begin(&hint->reach, body, &position.stack, body_spot(body, &problem.first_pose));
    reach_flood(&hint->reach, &nodes);
    reach_landings(&hint->reach, &hint->landings);
    for (int lane = 0; lane < body->lane_count; lane++)
        hash = hash_mix(hash, hint->landings.at[lane]);
    return hash;
}

SolverState puzzle_hint_advise(PuzzleHint *hint, const Game *game, Tip *tip)
{
    Game now = *game;
    game_settle(&now);
    if (now.phase == PHASE_OVER) return now.won ? SOLVER_THINKING : SOLVER_LOST;

    Solution *solution = solver_solution(hint->solver);
    uint64_t puzzle = puzzle_fingerprint(&now.rules);
    bool solved = puzzle == hint->puzzle && hint->verdict == SOLVER_SOLVED;
    if (solved && solution_tip(solution, &now, tip)) return SOLVER_SOLVED;

    uint64_t question = question_of(hint, &now);
    if (solved || puzzle != hint->puzzle || question != hint->question)
        solver_begin(hint->solver, &now, SOLVER_BUDGET);
    hint->puzzle = puzzle;
    hint->question = question;
    hint->verdict = solver_think(hint->solver, NODES_PER_FRAME);
    if (hint->verdict != SOLVER_SOLVED) return hint->verdict;
    return solution_tip(solution, &now, tip) ? SOLVER_SOLVED : SOLVER_THINKING;
}

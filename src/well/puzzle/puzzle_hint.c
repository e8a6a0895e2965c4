#include "well/puzzle/puzzle_hint.h"

#include "base/hash.h"
#include "base/memory.h"
#include "well/bot/search/reach.h"
#include "well/puzzle/puzzle.h"

enum { NODES_PER_FRAME = 150000 };

struct PuzzleHint {
    Solver *solver;
    SolverState state;
    uint64_t puzzle;     /* the fingerprint of the puzzle that the solver was last given */
    uint64_t search_key; /* a hash of everything else that its result depends on */
    Reach reach;
    Landings landings;
};

PuzzleHint *puzzle_hint_new(void)
{
    PuzzleHint *hint = NEW(PuzzleHint);
    hint->solver = solver_new();
    return hint;
}

void puzzle_hint_free(PuzzleHint *hint)
{
    if (hint) solver_free(hint->solver);
    free(hint);
}

/* Hashes the landings that the piece can still reach instead of its pose, so that steering it about
 * does not restart the search. */
static uint64_t search_key_of(PuzzleHint *hint, const Game *game)
{
    Position position;
    Problem problem;
    position_of(&position, &problem, game);
    uint64_t hash = position_hash(&position, &problem);
    if (!game_has_piece(game)) return hash;

    const Body *body = body_cached(&solver_solution(hint->solver)->bodies,
                                   game_seat(game)->piece.shape, game->rules.well);
    reach_find_landings(&hint->reach, body, &position.stack,
                        body_pack_pose(body, &problem.first_pose), &hint->landings);
    for (int lane = 0; lane < body->lane_count; lane++)
        hash = hash_mix(hash, hint->landings.at[lane]);
    return hash;
}

SolverState puzzle_hint_advise(PuzzleHint *hint, const Game *game, PuzzleAdvice *advice)
{
    Game now = *game;
    game_settle(&now);
    if (game_is_over(&now)) return now.won ? SOLVER_THINKING : SOLVER_LOST;

    Solution *solution = solver_solution(hint->solver);
    uint64_t puzzle = puzzle_fingerprint(&now.rules);
    bool solved = puzzle == hint->puzzle && hint->state == SOLVER_SOLVED;
    if (solved && solution_advise(solution, &now, advice)) return SOLVER_SOLVED;

    uint64_t search_key = search_key_of(hint, &now);
    if (solved || puzzle != hint->puzzle || search_key != hint->search_key)
        solver_begin(hint->solver, &now, SOLVER_BUDGET);
    hint->puzzle = puzzle;
    hint->search_key = search_key;
    hint->state = solver_think(hint->solver, NODES_PER_FRAME);
    if (hint->state != SOLVER_SOLVED) return hint->state;
    return solution_advise(solution, &now, advice) ? SOLVER_SOLVED : SOLVER_THINKING;
}

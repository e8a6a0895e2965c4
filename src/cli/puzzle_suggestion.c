#include "cli/puzzle_suggestion.h"

#include "well/puzzle/puzzle_hint.h"

/* The hint, followed until the piece has locked or the climber has walked as far as it should. */
cJSON *puzzle_suggestion(const Game *game)
{
    if (!rules_are_puzzle(&game->rules) || game->won) return NULL;
    PuzzleHint *hint = puzzle_hint_new();
    PuzzleAdvice first;
    SolverState verdict = SOLVER_THINKING;
    while (verdict == SOLVER_THINKING) verdict = puzzle_hint_advise(hint, game, &first);

    Game trial = *game;
    Path path = {0};
    PuzzleAdvice tip;
    while (trial.scoring.pieces == game->scoring.pieces && path.count < MAX_PATH_COMMANDS &&
           puzzle_hint_advise(hint, &trial, &tip) == SOLVER_SOLVED && tip.walk == first.walk) {
        game_apply(&trial, path.at[path.count++] = tip.next, NULL);
        game_settle(&trial);
    }
    puzzle_hint_free(hint);
    if (verdict == SOLVER_SOLVED) return placement_json(&first.cells, &path);
    return cJSON_CreateString(verdict == SOLVER_LOST ? "lost" : "gave up");
}

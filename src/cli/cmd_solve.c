/* The puzzle solver on the command line: `solve`, and what `sim` suggests in a puzzle. */
#include "cli/commands.h"
#include "store/files/puzzle_shelf.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/puzzle_hint.h"
#include "well/puzzle/solver.h"

#include <stdio.h>

/* It prints "solved" only once the real rules have played the solution to a win. */
static int solve(Solver *solver, const Puzzle *puzzle)
{
    Game game;
    game_init(&game, &puzzle->rules, 0);
    solver_begin(solver, &game, SOLVER_BUDGET);
    SolverState verdict = solver_think(solver, INT32_MAX);
    Bytes commands = {0};
    if (verdict == SOLVER_SOLVED) solution_play(solver_solution(solver), &game, &commands);

    bool solved = game.won;
    printf("%s: %s", puzzle->name, solved ? "solved: " : "unsolved");
    for (size_t i = 0; solved && i < commands.size; i++)
        printf("%s%s", i ? ", " : "", COMMAND_NAMES[commands.at[i]]);
    bytes_free(&commands);
    putchar('\n');
    if (flush_output("cannot write the solution") != EXIT_OK) return EXIT_FAILED;
    if (solved) return EXIT_OK;
    if (verdict == SOLVER_LOST) return fail(EXIT_FAILED, "%s has no solution", puzzle->name);
    return fail(EXIT_FAILED,
                "gave up on %s after %d nodes of a budget of %d; it may have a solution",
                puzzle->name, solver_spent(solver), SOLVER_BUDGET);
}

int cmd_solve(const Options *options)
{
    Puzzle puzzle;
    Error error = options->file ? puzzle_load_named(&puzzle, options->file) : SUCCESS;
    if (error.kind) return fail(EXIT_FAILED, "%s: %s", options->file, error.cause);
    Solver *solver = solver_new();

    int status = options->file ? solve(solver, &puzzle) : EXIT_OK;
    for (int i = 0; !options->file && i < BUNDLED_COUNT && !ferror(stdout); i++) {
        puzzle = bundled_puzzle(i);
        if (solve(solver, &puzzle) != EXIT_OK) status = EXIT_FAILED;
    }
    solver_free(solver);
    return status;
}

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

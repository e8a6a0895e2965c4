/* libFuzzer's way into the puzzle reader; see scripts/fuzz. What it accepts must be playable, must
 * read the same in capitals with CRLF, and must be won by any solution that the solver finds. */
#include "match/modes/modes.h"
#include "well/puzzle/puzzle.h"
#include "well/puzzle/solver.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NODES = 20000 };

static void require(bool holds)
{
    if (!holds) abort();
}

static void read_retyped(const Puzzle *puzzle, const uint8_t *input, size_t size)
{
    Bytes text = {0};
    for (size_t i = 0; i < size; i++) {
        if (input[i] == '\n') bytes_put(&text, " \r\n\r", 4);
        bytes_put_fixed(&text, (uint64_t)toupper(input[i]), 1);
    }
    Puzzle again;
    require(!puzzle_read(&again, "", (const char *)text.at, text.size).kind);
    require(puzzle_fingerprint(&again.rules) == puzzle_fingerprint(&puzzle->rules));
    bytes_free(&text);
}

static void solve(const Puzzle *puzzle)
{
    static Solver *solver;
    if (!solver) solver = solver_new();
    Game game;
    game_init(&game, &puzzle->rules, 0);
    solver_begin(solver, &game, NODES);
    if (solver_think(solver, 2 * NODES) != SOLVER_SOLVED) return;
    Bytes commands = {0};
    solution_play(solver_solution(solver), &game, &commands);
    bytes_free(&commands);
    require(game.won);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    Puzzle puzzle;
    Error error = puzzle_read(&puzzle, "fuzz.txt", (const char *)input, size);
    if (error.kind) {
        require(strncmp(error.cause, "line ", 5) == 0 || strncmp(error.cause, "it ", 3) == 0);
        return 0;
    }
    Setup setup = puzzle_setup(&puzzle);
    require(!summary_check_setup(&setup).kind);
    read_retyped(&puzzle, input, size);
    solve(&puzzle);
    return 0;
}

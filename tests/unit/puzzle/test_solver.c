#include "fixtures.h"
#include "plain_search.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/puzzle_hint.h"

#ifndef CASES
#define CASES 25
#endif

static const Cell WELL = {3, 4, 3};

static Cell random_stand(Rng *rng, const Grid *cubes)
{
    for (;;) {
        Cell cell = {.x = rng_below(rng, WELL.x)};
        cell.y = rng_below(rng, WELL.y);
        cell.z = rng_below(rng, WELL.z);
        if (!grid_filled(cubes, cell)) return climber_fall(cubes, cell);
    }
}

/* A Build puzzle's target is what its pieces might leave, though not always in their order. */
static Rules random_rules(Rng *rng, GoalKind kind)
{
    Scenario scenario = {.piece_count = kind == GOAL_FLAG && rng_below(rng, 6) ? 1 : 2};
    Grid cubes = grid_empty(WELL);
    int layers = kind == GOAL_FLAG ? 3 : 1 + rng_below(rng, 2);
    for (int i = 0; i < layers * 9; i++) {
        Cell cell = {i % 3, i / 9, i / 3 % 3};
        if (rng_below(rng, 10) >= (kind == GOAL_BUILD ? 3 : 7)) continue;
        grid_fill(&cubes, cell);
        cell_bitmap_add(&scenario.cubes, WELL, cell);
    }
    scenario.climber = random_stand(rng, &cubes);
    scenario.flag = random_stand(rng, &cubes);

    for (int i = scenario.piece_count - 1; i >= 0; i--) {
        Shape shape = scenario.pieces[i] = rng_below(rng, 12);
        if (shape_longest_extent(shape) > 3) shape = scenario.pieces[i] = 0;
        Piece piece = piece_spawn(shape, WELL);
        for (int step = 0; step < 6; step++)
            piece_step(&piece, &cubes, (Command)rng_below(rng, COMMAND_DOWN));
        Cells ghost = piece_ghost(&piece, &cubes);
        grid_place(&cubes, &ghost);
        for (int j = 0; kind == GOAL_BUILD && j < ghost.count; j++)
            if (ghost.at[j].y < WELL.y) cell_bitmap_add(&scenario.target, WELL, ghost.at[j]);
    }
    Rules rules = rules_puzzle(WELL, (Goal){kind, 1 + rng_below(rng, 2)}, &scenario);
    return rules_problem(&rules) ? random_rules(rng, kind) : rules;
}

static SolverState solve(Solver *solver, const Game *game, NodeCount budget, NodeCount slice)
{
    solver_begin(solver, game, budget);
    SolverState found = SOLVER_THINKING;
    while (found == SOLVER_THINKING) found = solver_think(solver, slice);
    return found;
}

TEST(it_agrees_with_a_search_by_the_real_rules)
{
    Solver *solver = solver_new();
    Rng rng = {1};
    const GoalKind kinds[] = {GOAL_LAYERS, GOAL_EMPTY, GOAL_BUILD, GOAL_FLAG};
    for (int k = 0; k < 4; k++) {
        /* Equally many solved and lost cases, and few that need no search. */
        for (int i = 0; i < CASES;) {
            Rules rules = random_rules(&rng, kinds[k]);
            Game game;
            game_init(&game, &rules, 0);
            for (int steps = rng_below(&rng, 2) * 9; steps > 0; steps--)
                game_apply(&game, steps % 2 ? COMMAND_DOWN : (Command)rng_below(&rng, COMMAND_DOWN),
                           NULL);
            SolverState found = solve(solver, &game, SOLVER_BUDGET, 1000);
            if (found != (i % 2 ? SOLVER_LOST : SOLVER_SOLVED)) continue;
            if (solver_spent(solver) == 0 && i % 8 != 1) continue;
            i++;
            if (found == SOLVER_LOST) {
                assert_false(plain_search(&game, true));
                continue;
            }
            Bytes commands = {0};
            solution_play(solver_solution(solver), &game, &commands);
            bytes_free(&commands);
            assert_true(game.won);
        }
    }
    solver_free(solver);
}

static Game bundled_game(const char *name)
{
    Puzzle puzzle;
    assert_true(bundled_find(&puzzle, name));
    Game game;
    game_init(&game, &puzzle.rules, 0);
    return game;
}

TEST(giving_up_is_not_losing_and_slices_change_nothing)
{
    Solver *solver = solver_new();
    Game game = bundled_game("12-clean-sweep");
    assert_int_equal(solve(solver, &game, SOLVER_BUDGET, INT32_MAX), SOLVER_SOLVED);
    NodeCount needed = solver_spent(solver);
    assert_int_equal(solve(solver, &game, SOLVER_BUDGET, 1), SOLVER_SOLVED);
    assert_int_equal(solver_spent(solver), needed);
    assert_int_equal(solve(solver, &game, needed / 2, 1000), SOLVER_GAVE_UP);

    solver_begin(solver, &game, SOLVER_BUDGET);
    assert_int_equal(solver_think(solver, 10000), SOLVER_THINKING);
    assert_in_range(solver_spent(solver), 10000, 20000);
    solver_free(solver);
}

static SolverState ask(PuzzleHint *hint, const Game *game, PuzzleAdvice *advice)
{
    SolverState found = SOLVER_THINKING;
    while (found == SOLVER_THINKING) found = puzzle_hint_advise(hint, game, advice);
    return found;
}

TEST(the_hint_goes_by_the_present_position)
{
    PuzzleHint *hint = puzzle_hint_new();
    PuzzleAdvice advice;
    const Game start = make_game("3x3x4", "clear 1", "cube", "###/#.#/##. .../###/.#. .../###/.#.");
    assert_int_equal(ask(hint, &start, &advice), SOLVER_LOST);

    const Game pits = make_game("3x3x4", "clear 1", "cube", "###/###/##. .##/###/##.");
    Game game = pits;
    assert_int_equal(ask(hint, &game, &advice), SOLVER_SOLVED);
    assert_cell(advice.cells.at[0], 2, 0, 2);
    play(&game, "move +x, move +z");
    assert_int_equal(ask(hint, &game, &advice), SOLVER_SOLVED);
    assert_int_equal(advice.next, COMMAND_DROP);
    play(&game, "move -x, move -x, move -z, move -z, down, down, down");
    assert_int_equal(ask(hint, &game, &advice), SOLVER_LOST);
    assert_int_equal(ask(hint, &pits, &advice), SOLVER_SOLVED); /* as after a restart */
    puzzle_hint_free(hint);
}

TEST(the_hint_walks_the_climber_and_fetches_back_a_piece)
{
    PuzzleHint *hint = puzzle_hint_new();
    PuzzleAdvice advice;
    Game game = bundled_game("27-step-aside");
    assert_int_equal(ask(hint, &game, &advice), SOLVER_SOLVED);
    assert_true(advice.walk);
    assert_int_equal(advice.next, COMMAND_SWITCH);
    assert_cell(advice.cells.at[0], 2, 0, 2);

    game = make_game("4x3x4", "climb", "cube", "#..c/####/#.## #.../####/#.## f.../..../....");
    play(&game, "move +z, down, down, down, down");
    assert_int_equal(ask(hint, &game, &advice), SOLVER_SOLVED);
    assert_false(advice.walk);
    assert_int_equal(advice.next, COMMAND_SWITCH);
    puzzle_hint_free(hint);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_a_search_by_the_real_rules),
        cmocka_unit_test(giving_up_is_not_losing_and_slices_change_nothing),
        cmocka_unit_test(the_hint_goes_by_the_present_position),
        cmocka_unit_test(the_hint_walks_the_climber_and_fetches_back_a_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

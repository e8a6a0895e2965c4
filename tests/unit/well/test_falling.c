#include "scene.h"

#include <math.h>

static const Cell WELL = {5, 12, 5};

static int height(const Game *game)
{
    return piece_box(&game_seat(game)->piece).min.y;
}

static int ticks_until_lock(Game game)
{
    int64_t start = game.tick;
    int locked = game.scoring.pieces;
    while (game.scoring.pieces == locked && game.tick < start + 10000) game_tick(&game, NULL);
    return (int)(game.tick - start);
}

/* A cube on a ledge at (2, 3, 2), in the middle of the well, with another ledge toward +z. */
static Game on_a_ledge(void)
{
    Game game = scene_game(WELL, 1, "cube");
    assert_true(game_fill(&game, (Cell){2, 3, 2}, NULL));
    assert_true(game_fill(&game, (Cell){2, 3, 3}, NULL));
    scene_land(&game);
    return game;
}

TEST(a_cell_takes_2_seconds_at_level_1_and_a_fifth_less_at_each_next)
{
    assert_int_equal(TICKS_PER_SECOND, 60);
    for (int level = 1; level <= 20; level++) {
        Game game = scene_game((Cell){5, 24, 5}, level, "cube");
        double ticks_per_cell = 60 * 2.0 * pow(0.8, level - 1);
        for (int fallen = 1; fallen <= 24; fallen++) {
            while (height(&game) > 24 - fallen) game_tick(&game, NULL);
            assert_int_equal(game.tick, (int)ceil(fallen * ticks_per_cell - 0.002));
        }
        assert_int_equal(game.scoring.score, 0);
    }
}

TEST(level_0_has_no_gravity_and_never_locks_by_itself)
{
    Game game = scene_game(WELL, 0, "T");
    scene_tick(&game, 10000);
    assert_int_equal(height(&game), 12);
    scene_land(&game);
    scene_apply(&game, COMMAND_TURN_POS_Y, 100);
    scene_tick(&game, 10000);
    assert_int_equal(game.scoring.pieces, 0);
}

TEST(a_grounded_piece_locks_after_a_second)
{
    Game game = on_a_ledge();
    assert_int_equal(ticks_until_lock(game), 60);
    for (int level = 1; level <= 20; level++) {
        game = scene_game(WELL, level, "T");
        while (game_seat(&game)->phase == PHASE_FALLING) game_tick(&game, NULL);
        assert_int_equal(height(&game), 0);
        assert_int_equal(ticks_until_lock(game), 60);
    }
}

TEST(a_piece_that_appears_on_the_stack_is_grounded)
{
    Game game = scene_game(WELL, 1, "T");
    assert_true(game_fill(&game, (Cell){2, 11, 2}, NULL));
    assert_true(game_replace_piece(&game, shape_named("cube"), NULL));
    assert_int_equal(game_seat(&game)->phase, PHASE_GROUNDED);
    assert_int_equal(ticks_until_lock(game), 60);
}

TEST(sliding_off_an_edge_makes_it_fall_again_and_pauses_the_timer)
{
    Game game = on_a_ledge();
    scene_tick(&game, 59);
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    assert_int_equal(game_seat(&game)->phase, PHASE_FALLING);
    assert_int_equal(ticks_until_lock(game), 4 * 120 + 60);
    scene_tick(&game, 100);
    assert_int_equal(game_seat(&game)->lock.ticks, 0);
}

TEST(fifteen_moves_or_turns_restart_the_timer_and_the_next_locks)
{
    const Command steps[] = {COMMAND_MOVE_POS_Z, COMMAND_TURN_POS_Y, COMMAND_MOVE_NEG_Z};
    Game game = on_a_ledge();
    for (int i = 0; i < 15; i++) {
        scene_tick(&game, 59);
        scene_apply(&game, steps[i % 3], 1);
        assert_int_equal(ticks_until_lock(game), 60);
    }
    scene_apply(&game, COMMAND_MOVE_POS_Z, 1);
    assert_true(grid_filled(&game.grid, (Cell){2, 4, 3}));
}

TEST(a_refused_move_neither_restarts_nor_spends)
{
    Game game = scene_game(WELL, 1, "I5");
    scene_land(&game);
    scene_tick(&game, 20);
    for (int i = 0; i < 50; i++) assert_false(game_apply(&game, COMMAND_MOVE_POS_X, NULL));
    assert_int_equal(ticks_until_lock(game), 40);
    scene_apply(&game, COMMAND_TURN_POS_X, 15);
    assert_int_equal(ticks_until_lock(game), 60);
}

TEST(moves_before_the_first_touch_are_free)
{
    Game game = scene_game(WELL, 1, "cube");
    assert_true(game_fill(&game, (Cell){3, 11, 2}, NULL));
    scene_apply(&game, COMMAND_TURN_POS_Y, 100);
    scene_apply(&game, COMMAND_MOVE_POS_X, 1); /* onto a ledge, so at no new lowest layer */
    scene_apply(&game, COMMAND_TURN_POS_Y, 15);
    assert_int_equal(ticks_until_lock(game), 60);
    scene_apply(&game, COMMAND_TURN_POS_Y, 1);
    assert_int_equal(game.scoring.pieces, 1);
}

TEST(moves_in_the_air_spend_restarts_and_with_none_left_it_locks_on_touching)
{
    Game game = on_a_ledge();
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    scene_apply(&game, COMMAND_TURN_POS_Y, 14);
    Game longer = game;
    scene_apply(&longer, COMMAND_TURN_POS_Y, 100);
    assert_int_equal(longer.scoring.pieces, 0);
    scene_apply(&game, COMMAND_MOVE_NEG_X, 1);
    assert_true(grid_filled(&game.grid, (Cell){2, 4, 2}));
}

TEST(a_new_lowest_layer_refills_the_restarts)
{
    Game game = on_a_ledge();
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    scene_apply(&game, COMMAND_TURN_POS_Y, 30);
    scene_land(&game);
    scene_apply(&game, COMMAND_TURN_POS_Y, 15);
    assert_int_equal(ticks_until_lock(game), 60);
    scene_apply(&game, COMMAND_TURN_POS_Y, 1);
    assert_int_equal(game.scoring.pieces, 1);
}

TEST(falling_back_to_an_old_layer_refills_nothing)
{
    Game game = scene_game(WELL, 1, "I3");
    scene_land(&game);
    scene_apply(&game, COMMAND_TURN_POS_Z, 2); /* stands up, then lies down a cell in the air */
    assert_int_equal(height(&game), 1);
    scene_apply(&game, COMMAND_TURN_POS_X, 13);
    assert_int_equal(ticks_until_lock(game), 120);

    scene_apply(&game, COMMAND_DOWN, 1);
    assert_int_equal(game.scoring.pieces, 0); /* even now a soft drop does not lock */
    assert_int_equal(ticks_until_lock(game), 1);
}

TEST(soft_drop_earns_1_a_cell_and_never_locks)
{
    Game game = scene_game(WELL, 7, "T");
    scene_apply(&game, COMMAND_DOWN, 12);
    assert_false(game_apply(&game, COMMAND_DOWN, NULL));
    assert_int_equal(game.scoring.score, 12);
    assert_int_equal(ticks_until_lock(game), 60);
}

TEST(hard_drop_earns_2_a_cell_and_locks_at_once_on_the_ghost)
{
    Game game = scene_game(WELL, 7, "I3");
    assert_true(game_fill(&game, (Cell){3, 4, 2}, NULL));
    Cells ghost = piece_ghost(&game_seat(&game)->piece, &game.grid);
    assert_true(cells_equal(&ghost, &CELLS({1, 5, 2}, {2, 5, 2}, {3, 5, 2})));
    scene_apply(&game, COMMAND_DROP, 1);
    for (int i = 0; i < 3; i++) assert_true(grid_filled(&game.grid, ghost.at[i]));
    assert_int_equal(game.scoring.score, 2 * 7);
    assert_int_equal(game.scoring.pieces, 1);
    assert_int_equal(game_seat(&game)->phase, PHASE_FALLING); /* the next piece comes at once */
    assert_int_equal(height(&game), 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_takes_2_seconds_at_level_1_and_a_fifth_less_at_each_next),
        cmocka_unit_test(level_0_has_no_gravity_and_never_locks_by_itself),
        cmocka_unit_test(a_grounded_piece_locks_after_a_second),
        cmocka_unit_test(a_piece_that_appears_on_the_stack_is_grounded),
        cmocka_unit_test(sliding_off_an_edge_makes_it_fall_again_and_pauses_the_timer),
        cmocka_unit_test(fifteen_moves_or_turns_restart_the_timer_and_the_next_locks),
        cmocka_unit_test(a_refused_move_neither_restarts_nor_spends),
        cmocka_unit_test(moves_before_the_first_touch_are_free),
        cmocka_unit_test(moves_in_the_air_spend_restarts_and_with_none_left_it_locks_on_touching),
        cmocka_unit_test(a_new_lowest_layer_refills_the_restarts),
        cmocka_unit_test(falling_back_to_an_old_layer_refills_nothing),
        cmocka_unit_test(soft_drop_earns_1_a_cell_and_never_locks),
        cmocka_unit_test(hard_drop_earns_2_a_cell_and_locks_at_once_on_the_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

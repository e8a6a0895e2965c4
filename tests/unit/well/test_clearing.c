#include "scene.h"

static const Cell WELL = {5, 12, 6};
enum { AREA = 30 };

/* An upright I5 on the floor, with the layers of the mask full round it. */
static void set_up_clear(Game *game, LayerMask layers)
{
    game->grid = grid_empty(game->rules.well);
    assert_true(game_replace_piece(game, shape_named("I5"), NULL));
    scene_apply(game, COMMAND_TURN_POS_Z, 1);
    scene_land(game);
    for (int y = 0; y < 5; y++)
        if (layers >> y & 1) scene_fill_round_ghost(game, y);
}

/* Locks the piece, waits for the next one, and returns the points. */
static int64_t lock(Game *game)
{
    int64_t before = game->scoring.score;
    scene_apply(game, COMMAND_DROP, 1);
    while (game_seat(game)->phase == PHASE_CLEARING) game_tick(game, NULL);
    return game->scoring.score - before;
}

static int64_t clear(Game *game, LayerMask layers)
{
    set_up_clear(game, layers);
    return lock(game);
}

TEST(every_full_layer_goes_and_the_rest_come_down_whole_and_in_order)
{
    Rng rng = {5};
    for (LayerMask layers = 1; layers < 32; layers++) {
        Game game = scene_game(WELL, 1, "T");
        set_up_clear(&game, layers);
        Cells piece = piece_cells(&game_seat(&game)->piece);
        for (int i = 0; i < 60; i++)
            game_fill(&game, scene_cell(WELL, rng_below(&rng, scene_volume(WELL))), NULL);

        Grid expected = grid_empty(WELL);
        for (int n = 0; n < scene_volume(WELL); n++) {
            Cell c = scene_cell(WELL, n);
            int gone_below = layer_mask_count(layers & ((1U << c.y) - 1));
            if (!(layers >> c.y & 1) && (grid_filled(&game.grid, c) || cells_contain(&piece, c)))
                grid_fill(&expected, (Cell){c.x, c.y - gone_below, c.z});
        }
        Events events;
        assert_true(game_apply(&game, COMMAND_DROP, &events));
        assert_memory_equal(&game.grid, &expected, sizeof expected);
        assert_int_equal(events_find(&events, EVENT_CLEARED)->clear.layers, layers);
        assert_int_equal(game.scoring.layers, layer_mask_count(layers));
    }
}

TEST(a_layer_with_one_gap_stays)
{
    for (int gap = 0; gap < AREA; gap++) {
        Grid grid = grid_empty(WELL);
        for (int n = 0; n < AREA; n++)
            if (n != gap) grid_fill(&grid, scene_cell(WELL, n));
        assert_int_equal(grid_full_layers(&grid), 0);
    }
}

TEST(a_clear_takes_18_ticks_and_keeps_turns_and_hold_for_the_next_piece)
{
    Game game = scene_game(WELL, 1, "T");
    set_up_clear(&game, 1);
    scene_apply(&game, COMMAND_DROP, 1);
    Game patient = game;
    scene_tick(&patient, 17);
    assert_int_equal(game_seat(&patient)->phase, PHASE_CLEARING);
    scene_tick(&patient, 1);
    assert_int_equal(game_seat(&patient)->phase, PHASE_FALLING);

    assert_false(game_apply(&game, COMMAND_MOVE_POS_X, NULL));
    assert_false(game_apply(&game, COMMAND_DROP, NULL));
    const Command early[] = {COMMAND_HOLD, COMMAND_TURN_POS_X, COMMAND_TURN_NEG_Y};
    for (int i = 0; i < COUNT(early); i++) {
        scene_apply(&game, early[i], 1);
        scene_apply(&patient, early[i], 1);
    }
    scene_tick(&game, 18);
    assert_memory_equal(&game_seat(&game)->piece, &game_seat(&patient)->piece,
                        sizeof game_seat(&game)->piece);
    assert_int_equal(game_seat(&game)->hold.shape, game_seat(&patient)->hold.shape);
}

TEST(layers_score_10_30_50_130_200_times_area_and_level)
{
    const int awards[] = {0, 10, 30, 50, 130, 200};
    for (int level = 0; level <= 20; level++) {
        for (int count = 0; count <= 5; count++) {
            Game game = scene_game(WELL, level, "T");
            set_up_clear(&game, (1U << count) - 1);
            assert_true(game_fill(&game, (Cell){0, 8, 0}, NULL)); /* so that it is not emptied */
            assert_int_equal(lock(&game), AREA * int_max(level, 1) * awards[count]);
        }
    }
}

TEST(each_clear_in_a_row_scores_5_more_and_a_miss_ends_the_row)
{
    Game game = scene_game(WELL, 3, "T");
    assert_int_equal(clear(&game, 1), AREA * 3 * 10);
    assert_int_equal(clear(&game, 1), AREA * 3 * (10 + 5));
    assert_int_equal(clear(&game, 5), AREA * 3 * (30 + 10));
    assert_int_equal(clear(&game, 0), 0);
    assert_int_equal(clear(&game, 1), AREA * 4 * 10); /* 120 cubes have gone by now */
}

TEST(emptying_the_well_scores_100_more)
{
    Game game = scene_game(WELL, 2, "T");
    assert_int_equal(clear(&game, 31), AREA * 2 * (200 + 100));
    assert_int_equal(grid_count_cubes(&game.grid), 0);
}

TEST(the_level_rises_every_100_cubes_up_to_20_and_level_0_never)
{
    for (int first = 0; first <= 20; first++) {
        Game game = scene_game(WELL, first, "T");
        for (int layers = 1; layers <= 70; layers++) {
            clear(&game, 1);
            int expected = first ? int_min(first + layers * AREA / 100, 20) : 0;
            assert_int_equal(game.scoring.level, expected);
        }
    }
}

TEST(the_game_is_over_when_a_cube_stays_at_or_above_the_rim)
{
    Game game = scene_game(WELL, 1, "cube");
    assert_true(game_fill(&game, (Cell){2, 10, 2}, NULL));
    lock(&game);
    assert_true(grid_filled(&game.grid, (Cell){2, 11, 2}) && game_has_piece(&game));

    assert_true(game_replace_piece(&game, shape_named("cube"), NULL));
    Game saved = game;
    scene_fill_round_ghost(&saved, 0);
    lock(&saved); /* the clear brings the cube down below the rim */
    assert_true(game_has_piece(&saved));

    lock(&game);
    assert_int_equal(game_seat(&game)->phase, PHASE_OVER);
    for (Command command = 0; command < COMMAND_COUNT; command++)
        assert_false(game_apply(&game, command, NULL));
    scene_tick(&game, 100);
    assert_int_equal(game.tick, 0);
}

TEST(a_clear_that_leaves_a_cube_above_the_rim_still_ends_the_game)
{
    Game game = scene_game(WELL, 1, "tripod");
    scene_fill_round_ghost(&game, 11);
    assert_int_equal(lock(&game), AREA * 10);
    assert_int_equal(game_seat(&game)->phase, PHASE_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_full_layer_goes_and_the_rest_come_down_whole_and_in_order),
        cmocka_unit_test(a_layer_with_one_gap_stays),
        cmocka_unit_test(a_clear_takes_18_ticks_and_keeps_turns_and_hold_for_the_next_piece),
        cmocka_unit_test(layers_score_10_30_50_130_200_times_area_and_level),
        cmocka_unit_test(each_clear_in_a_row_scores_5_more_and_a_miss_ends_the_row),
        cmocka_unit_test(emptying_the_well_scores_100_more),
        cmocka_unit_test(the_level_rises_every_100_cubes_up_to_20_and_level_0_never),
        cmocka_unit_test(the_game_is_over_when_a_cube_stays_at_or_above_the_rim),
        cmocka_unit_test(a_clear_that_leaves_a_cube_above_the_rim_still_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

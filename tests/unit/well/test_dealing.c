#include "scene.h"

static int count_dealt(Cell well, PieceSet set)
{
    Rules rules = scene_rules(well, 1);
    rules.set = set;
    Dealer dealer = dealer_new(&rules, 7, 0);
    bool seen[SHAPE_COUNT] = {0};
    int count = 0;
    for (int i = 0; i < 200; i++) {
        Shape shape = dealer_take(&dealer);
        assert_true(shape_in_set(shape, set));
        count += !seen[shape];
        seen[shape] = true;
    }
    return count;
}

TEST(a_piece_is_dealt_only_if_it_fits_the_shorter_side)
{
    assert_int_equal(count_dealt((Cell){3, 10, 3}, SET_EXTENDED), 36);
    assert_int_equal(count_dealt((Cell){4, 10, 4}, SET_EXTENDED), 40);
    assert_int_equal(count_dealt((Cell){5, 4, 5}, SET_EXTENDED), 41);
    assert_int_equal(count_dealt((Cell){10, 10, 3}, SET_EXTENDED), 36);
    assert_int_equal(count_dealt((Cell){4, 10, 10}, SET_EXTENDED), 40);
    assert_int_equal(count_dealt((Cell){3, 10, 3}, SET_TETRA), 7);
}

TEST(the_bag_deals_each_piece_once_per_shuffle)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    Dealer dealer = dealer_new(&rules, 3, 0);
    int at_place[8][SHAPE_COUNT] = {0};
    for (int bag = 0; bag < 4000; bag++) {
        bool seen[SHAPE_COUNT] = {0};
        for (int place = 0; place < 8; place++) {
            Shape shape = dealer_take(&dealer);
            assert_false(seen[shape]);
            seen[shape] = true;
            at_place[place][shape]++;
        }
    }
    /* A fair shuffle gives 500, with a standard deviation of 21. */
    for (int place = 0; place < 8; place++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            if (shape_in_set(shape, SET_TETRA)) assert_in_range(at_place[place][shape], 400, 600);
}

TEST(uniform_draws_independently)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.randomizer = RANDOMIZER_UNIFORM;
    Dealer dealer = dealer_new(&rules, 3, 0);
    int pairs[SHAPE_COUNT][SHAPE_COUNT] = {0};
    for (int i = 0; i < 64 * 500; i++) {
        Shape first = dealer_take(&dealer);
        pairs[first][dealer_take(&dealer)]++;
    }
    for (Shape first = 0; first < SHAPE_COUNT; first++)
        for (Shape second = 0; second < SHAPE_COUNT; second++)
            if (shape_in_set(first, SET_TETRA) && shape_in_set(second, SET_TETRA))
                assert_in_range(pairs[first][second], 400, 600);
}

TEST(a_seed_gives_the_same_pieces_everywhere)
{
    /* Worked out in Python's unbounded integers. Replays depend on these never changing. */
    const char *expected[] = {"tripod",      "I", "S", "screw-left", "T", "O",
                              "screw-right", "L", "L", "T",          "S", "tripod"};
    Rules rules = rules_preset(PRESET_STANDARD);
    for (rules.preview = 0; rules.preview <= 5; rules.preview++) {
        Dealer dealer = dealer_new(&rules, 2024, 0);
        for (int i = 0; i < COUNT(expected); i++)
            assert_string_equal(shape_name(dealer_take(&dealer)), expected[i]);
    }
}

TEST(the_next_pieces_come_as_shown)
{
    Game game = scene_game((Cell){5, 24, 5}, 1, "T");
    Dealer shown = game_seat(&game)->dealer;
    for (int i = 0; i < 5; i++) {
        scene_apply(&game, COMMAND_DROP, 1);
        assert_int_equal(game_seat(&game)->piece.shape, shown.next[i]);
    }
}

TEST(hold_swaps_once_per_piece_and_returns_it_as_it_first_appeared)
{
    Game game = scene_game((Cell){5, 12, 5}, 1, "L");
    Piece first = game_seat(&game)->piece;
    Dealer shown = game_seat(&game)->dealer;
    scene_apply(&game, COMMAND_TURN_POS_X, 1);
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    scene_apply(&game, COMMAND_DOWN, 3);
    scene_apply(&game, COMMAND_HOLD, 1);
    assert_int_equal(game_seat(&game)->hold.shape, first.shape);
    assert_int_equal(game_seat(&game)->piece.shape, shown.next[0]);
    assert_false(game_apply(&game, COMMAND_HOLD, NULL));

    scene_apply(&game, COMMAND_DROP, 1);
    scene_apply(&game, COMMAND_HOLD, 1);
    assert_memory_equal(&game_seat(&game)->piece, &first, sizeof first);
    assert_int_equal(game_seat(&game)->hold.shape, shown.next[1]);
    assert_int_equal(game_seat(&game)->dealer.next[0], shown.next[2]);
}

TEST(hold_can_be_turned_off)
{
    Game game = scene_game((Cell){5, 12, 5}, 1, "L");
    game.rules.hold = false;
    assert_false(game_apply(&game, COMMAND_HOLD, NULL));
}

TEST(the_presets)
{
    const struct {
        const char *name, *set;
        int width, depth, height;
    } expected[] = {
        {"standard", "tetra", 5, 5, 12}, {"starter", "flat", 4, 4, 12},  {"flat", "flat", 5, 5, 12},
        {"narrow", "basic", 3, 3, 10},   {"wild", "extended", 5, 5, 10},
    };
    assert_int_equal(PRESET_COUNT, COUNT(expected));
    for (Preset i = 0; i < PRESET_COUNT; i++) {
        Rules rules = rules_preset(i);
        Cell well = {expected[i].width, expected[i].height, expected[i].depth};
        assert_string_equal(PRESET_NAMES[i], expected[i].name);
        assert_string_equal(PIECE_SET_NAMES[rules.set], expected[i].set);
        assert_cell_equal(rules.well, well);
        assert_true(rules.randomizer == RANDOMIZER_BAG && rules.preview == 3 && rules.hold);
        assert_int_equal(rules_matching_preset(&rules), i);
    }
}

TEST(sides_run_from_3_to_10_and_heights_from_4_to_24)
{
    for (int n = 0; n < 12 * 26 * 12; n++) {
        Cell w = scene_cell((Cell){12, 26, 12}, n);
        Rules rules = scene_rules(w, 1);
        bool legal = w.x >= 3 && w.x <= 10 && w.z >= 3 && w.z <= 10 && w.y >= 4 && w.y <= 24;
        assert_int_equal(rules_problem(&rules) == NULL, legal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_dealt_only_if_it_fits_the_shorter_side),
        cmocka_unit_test(the_bag_deals_each_piece_once_per_shuffle),
        cmocka_unit_test(uniform_draws_independently),
        cmocka_unit_test(a_seed_gives_the_same_pieces_everywhere),
        cmocka_unit_test(the_next_pieces_come_as_shown),
        cmocka_unit_test(hold_swaps_once_per_piece_and_returns_it_as_it_first_appeared),
        cmocka_unit_test(hold_can_be_turned_off),
        cmocka_unit_test(the_presets),
        cmocka_unit_test(sides_run_from_3_to_10_and_heights_from_4_to_24),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

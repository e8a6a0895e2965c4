/* Spins and back-to-back in the 3D well. */
#include "scene.h"

static const Cell WELL = {5, 12, 5};
enum { AREA = 25 };

/* A T lies on the floor after that last step, in a full layer, and perhaps under a lid. */
static Event clear_with(Game *game, Command last, bool lid)
{
    game->grid = grid_empty(WELL);
    assert_true(game_replace_piece(game, shape_named("T"), NULL));
    scene_land(game);
    scene_apply(game, last, 1);
    scene_fill_round_ghost(game, 0);
    Cell above =
        lid ? cell_add(piece_cells(&game_seat(game)->piece).at[0], CELL_UP) : (Cell){0, 5, 0};
    assert_true(game_fill(game, above, NULL));
    Events events;
    assert_true(game_apply(game, COMMAND_DROP, &events));
    game_settle(game);
    return *events_find(&events, EVENT_CLEARED);
}

TEST(a_spin_needs_a_last_turn_and_no_way_out)
{
    for (int i = 0; i < 4; i++) {
        Game game = scene_game(WELL, 0, "T");
        ClearResult clear =
            clear_with(&game, i & 1 ? COMMAND_TURN_POS_Y : COMMAND_MOVE_POS_X, i & 2).clear;
        assert_int_equal(clear.spin, i == 3 ? SPIN_FULL : SPIN_NONE);
        assert_int_equal(clear.points, AREA * (i == 3 ? 40 : 10));
    }
}

TEST(a_piece_that_can_slide_out_has_not_spun)
{
    Game game = scene_game(WELL, 0, "T");
    scene_land(&game);
    scene_apply(&game, COMMAND_TURN_POS_Y, 1);
    scene_fill_round_ghost(&game, 0);
    Cells cells = piece_cells(&game_seat(&game)->piece);
    assert_true(game_fill(&game, cell_add(cells.at[0], CELL_UP), NULL));
    assert_int_equal(spin_of_lock(&game.rules, &game_seat(&game)->piece, &game.grid, 0), SPIN_FULL);
    for (int i = 0; i < cells.count; i++)
        game.grid.rows[0][cells.at[i].z] &= (uint16_t) ~(2U << cells.at[i].x);
    assert_int_equal(spin_of_lock(&game.rules, &game_seat(&game)->piece, &game.grid, 0), SPIN_NONE);
}

TEST(spins_chain_and_attack_until_a_plain_clear)
{
    Game game = scene_game(WELL, 0, "T");
    game.rules.awards.combo = 0;
    game.rules.rubble = (RubbleRules){.attack = {0, 1}, .spin_attack = 1, .back_to_back_attack = 1};
    static const int POINTS[] = {40, 60, 10, 40};
    static const int SENT[] = {2, 3, 1, 2};
    for (int i = 0; i < 4; i++) {
        Event event = clear_with(&game, COMMAND_TURN_POS_Y, i != 2);
        assert_int_equal(event.clear.back_to_back, i == 1);
        assert_int_equal(event.clear.points, AREA * POINTS[i]);
        assert_int_equal(event.attack.sent, SENT[i]);
    }
}

TEST(plain_awards_know_no_spins)
{
    Game game = scene_game(WELL, 0, "T");
    game.rules.awards = PLAIN_AWARDS;
    assert_int_equal(clear_with(&game, COMMAND_TURN_POS_Y, true).clear.spin, SPIN_NONE);
}

TEST(a_spin_of_four_layers_pays_as_one_of_three_and_one_of_five_as_a_plain_clear)
{
    static const int POINTS[] = {40, 100, 160, 160, 200};
    Rules rules = rules_preset(PRESET_STANDARD);
    for (int layers = 1; layers <= 5; layers++) {
        ScoreState scoring = {.level = 1};
        ClearResult clear = {.layers = (1U << layers) - 1, .spin = SPIN_FULL};
        score_state_lock(&scoring, &rules, &clear, 1);
        assert_int_equal(clear.points, AREA * POINTS[layers - 1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spin_needs_a_last_turn_and_no_way_out),
        cmocka_unit_test(a_piece_that_can_slide_out_has_not_spun),
        cmocka_unit_test(spins_chain_and_attack_until_a_plain_clear),
        cmocka_unit_test(plain_awards_know_no_spins),
        cmocka_unit_test(
            a_spin_of_four_layers_pays_as_one_of_three_and_one_of_five_as_a_plain_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

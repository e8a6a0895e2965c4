/* Instant gravity, the endgame and points for speed. */
#include "scene.h"

static Game master_at(int level, const char *piece)
{
    Rules rules = rules_master();
    rules.start_level = level;
    Game game;
    game_init(&game, &rules, 1);
    assert_true(game_replace_piece(&game, shape_named(piece), NULL));
    return game;
}

TEST(gravity_is_instant_from_level_11_and_then_the_lock_delay_shrinks)
{
    const struct {
        int level, layer, ticks, restarts;
    } cases[] = {
        {10, 12, 60, 15}, {11, 0, 60, 15}, {12, 0, 57, 15}, {16, 0, 42, 12}, {20, 0, 27, 8}};
    for (int i = 0; i < COUNT(cases); i++) {
        Game game = master_at(cases[i].level, "O");
        assert_int_equal(piece_layer(&game_seat(&game)->piece), cases[i].layer);
        while (game_seat(&game)->phase == PHASE_FALLING) scene_tick(&game, 1);

        Game steered = game;
        for (int step = 0; step < cases[i].restarts; step++)
            scene_apply(&steered, step % 2 ? COMMAND_MOVE_NEG_X : COMMAND_MOVE_POS_X, 1);
        assert_int_equal(steered.scoring.pieces, 0);
        scene_apply(&steered, COMMAND_MOVE_POS_Z, 1);
        assert_int_equal(steered.scoring.pieces, 1);

        scene_tick(&game, cases[i].ticks - 1);
        assert_int_equal(game.scoring.pieces, 0);
        scene_tick(&game, 1);
        assert_int_equal(game.scoring.pieces, 1);
    }
}

TEST(a_piece_sinks_within_each_step)
{
    Game game = master_at(11, "O");
    for (int n = 0; n < 25; n++) {
        Cell cell = scene_cell(game.rules.well, n);
        if (cell.x < 3 || cell.z < 1 || cell.z > 2) grid_fill(&game.grid, cell);
    }
    assert_true(game_replace_piece(&game, shape_named("O"), NULL));
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    assert_int_equal(piece_layer(&game_seat(&game)->piece), 1);
    Events events;
    assert_true(game_apply(&game, COMMAND_MOVE_POS_X, &events));
    assert_true(events_find(&events, EVENT_FELL)->by_itself);
    assert_true(piece_layer(&game_seat(&game)->piece) == 0 &&
                game_seat(&game)->phase == PHASE_GROUNDED);
    assert_false(game_apply(&game, COMMAND_MOVE_NEG_X, NULL));
}

static int64_t points_for_a_single(int pieces, int64_t tick)
{
    Rules rules = rules_master();
    ScoreState scoring = {.level = 2, .pieces = pieces - 1};
    ClearResult clear = {.layers = 1};
    score_state_lock(&scoring, &rules, &clear, tick);
    return clear.points;
}

TEST(each_layer_pays_for_the_pace_up_to_two_pieces_a_second)
{
    assert_int_equal(points_for_a_single(5, 600), 25 * 2 * (10 + 20));
    assert_int_equal(points_for_a_single(15, 600), 25 * 2 * (10 + 60));
    assert_int_equal(points_for_a_single(30, 600), 25 * 2 * (10 + 80));
    assert_int_equal(points_for_a_single(7, 0), 25 * 2 * (10 + 80));
}

TEST(an_endgame_needs_a_lock_delay_and_a_level)
{
    Rules rules = rules_master();
    assert_null(rules_problem(&rules));
    rules.endgame.lock_ticks = 0;
    assert_non_null(rules_problem(&rules));
    rules.endgame = (Endgame){MAX_LEVEL + 1, 27, 8};
    assert_non_null(rules_problem(&rules));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gravity_is_instant_from_level_11_and_then_the_lock_delay_shrinks),
        cmocka_unit_test(a_piece_sinks_within_each_step),
        cmocka_unit_test(each_layer_pays_for_the_pace_up_to_two_pieces_a_second),
        cmocka_unit_test(an_endgame_needs_a_lock_delay_and_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "fixtures.h"
#include "well/bot/search/placements.h"

static Game climb(const char *pieces, const char *layers)
{
    return make_game("4x3x5", "climb", pieces, layers);
}

static void tick(Game *game, int ticks)
{
    while (ticks-- > 0) game_tick(game, NULL);
}

#define assert_at(game, ...) assert_cell(climber_cell(&(game).climber), __VA_ARGS__)

TEST(only_the_one_that_has_the_controls_obeys)
{
    Game game = climb("cube", "c.../..../...f");
    assert_false(game_apply(&game, COMMAND_WALK_POS_X, NULL));
    Events events;
    assert_true(game_apply(&game, COMMAND_SWITCH, &events));
    assert_non_null(step_event(&events, EVENT_SWITCHED));
    for (Command command = 0; command <= COMMAND_HOLD; command++)
        assert_false(game_apply(&game, command, NULL));
    play(&game, "walk +x, switch, move +x");
    assert_at(game, 1, 0, 0);

    game = make_game("3x3x4", "clear 1", "cube", "");
    assert_false(game_apply(&game, COMMAND_SWITCH, NULL));
    assert_false(game_apply(&game, COMMAND_WALK_POS_X, NULL));
}

TEST(it_climbs_one_cube_with_headroom_and_drops_any_height)
{
    Game game = climb("cube", "c##./#.../...f ..#./..../....");
    play(&game, "switch, walk +x");
    assert_at(game, 1, 1, 0);
    play(&game, "walk +x");
    assert_at(game, 2, 2, 0);
    play(&game, "walk +z");
    assert_at(game, 2, 0, 1);
    play(&game, "walk -z"); /* two cubes high */
    assert_at(game, 2, 0, 1);

    game = climb("cube", "c#../..../...f #.../..../....");
    play(&game, "switch, walk +x");
    assert_at(game, 0, 0, 0);

    game = make_game("3x3x4", "climb", "cube", "##./.../..f ##./.../... ##./.../... c#./.../...");
    play(&game, "switch, walk +x"); /* on to the rim */
    assert_at(game, 0, 3, 0);
}

TEST(a_step_tells_both_poses_and_a_refused_one_still_turns_it)
{
    Game game = climb("cube", "c#../..../...f");
    Events events;
    play(&game, "switch");
    assert_true(game_apply(&game, COMMAND_WALK_NEG_X, &events));
    assert_null(step_event(&events, EVENT_WALKED));
    assert_cell(step_event(&events, EVENT_BUMPED)->to.orientation.z, -1, 0, 0);
    assert_cell(game.climber.pose.orientation.z, -1, 0, 0);
    assert_false(game_is_busy(&game));
    assert_false(game_apply(&game, COMMAND_WALK_NEG_X, &events));
    assert_non_null(step_event(&events, EVENT_BUMPED));

    assert_true(game_apply(&game, COMMAND_WALK_POS_X, &events));
    const Event *step = step_event(&events, EVENT_WALKED);
    assert_cell(step->from.pivot, 0, 0, 0);
    assert_cell(step->from.orientation.z, -1, 0, 0);
    assert_cell(step->to.pivot, 2, 2, 0);
    Orientation turned = orientation_turned(&ORIENTATION_IDENTITY, CELL_UP);
    assert_memory_equal(&step->to.orientation, &turned, sizeof turned);
}

TEST(a_press_during_a_step_waits_for_the_step_to_end)
{
    Game game = climb("cube", "c.../..../...f");
    play(&game, "switch");
    const Command presses[] = {COMMAND_WALK_POS_X, COMMAND_WALK_POS_X, COMMAND_WALK_POS_Z,
                               COMMAND_SWITCH};
    for (int i = 0; i < 4; i++) assert_true(game_apply(&game, presses[i], NULL));
    tick(&game, 11);
    assert_at(game, 1, 0, 0);
    tick(&game, 1);
    assert_at(game, 1, 0, 1); /* the last walk alone was kept */
    tick(&game, 11);
    assert_true(game.climber.steered);
    tick(&game, 1);
    assert_false(game.climber.steered);
    tick(&game, 50);
    assert_at(game, 1, 0, 1);
}

TEST(the_flag_is_won_as_the_step_ends_whatever_was_pressed_after)
{
    Game game = climb("cube", "cf../..../....");
    play(&game, "switch");
    game_apply(&game, COMMAND_WALK_POS_X, NULL);
    game_apply(&game, COMMAND_WALK_POS_X, NULL);
    tick(&game, 11);
    assert_false(game.won);
    tick(&game, 1);
    assert_true(game.won);
    assert_at(game, 1, 0, 0);
}

TEST(a_piece_cannot_land_on_an_actor)
{
    const char *const wells[] = {"..../.c../...f", "..../.f../...c", "..../.c#./...f"};
    for (int i = 0; i < 3; i++) {
        Game game = climb("domino", wells[i]);
        assert_int_equal(game_ghost(&game).at[0].y, 1);
        assert_false(game_apply(&game, COMMAND_DROP, NULL));
        play(&game, "down, down, down, down");
        assert_false(game_apply(&game, COMMAND_DOWN, NULL));
        assert_int_equal(game_seat(&game)->phase, PHASE_FALLING);
        assert_false(game_apply(&game, COMMAND_DROP, NULL));
        play(&game, "move -z, down");
        assert_false(game_apply(&game, COMMAND_MOVE_POS_Z, NULL));
        assert_false(game_fill(&game, (Cell){1, 0, 1}, NULL));
        play(&game, "drop");
    }
}

TEST(the_placements_are_those_that_the_rules_allow)
{
    Game game = climb("cube", "..../.c../...f");
    VisibleState visible = visible_state_of(&game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    assert_int_equal(placements.count, 10);
    for (int i = 0; i < placements.count; i++) {
        Path path;
        placements_path(&placements, i, &path);
        Game trial = game;
        for (int j = 0; j < path.count; j++) assert_true(game_apply(&trial, path.at[j], NULL));
        assert_true(grid_filled(&trial.grid, placements.at[i].cells.at[0]));
    }
    placements_free(&placements);
}

TEST(a_lowered_piece_goes_back_up_when_the_climber_takes_over)
{
    Game game = climb("cube", "c.../..../...f");
    play(&game, "move +x, switch, switch");
    assert_cell(piece_cells(&game_seat(&game)->piece).at[0], 2, 5, 1);
    play(&game, "down, switch");
    assert_cell(piece_cells(&game_seat(&game)->piece).at[0], 1, 5, 1);
}

TEST(its_cell_keeps_a_layer_from_being_full)
{
    Game game = climb("cube cube", "####/#.##/###c f.../..../....");
    play(&game, "drop");
    assert_int_equal(game.scoring.layers, 0);
    play(&game, "switch, walk -x, switch, move +x, move +x, move +z, drop");
    assert_int_equal(game.scoring.layers, 1);
}

TEST(actors_come_down_with_a_clear_beneath_them_and_fall_on)
{
    Game game = climb("cube cube", ".#.#/.#../.... ####/#.##/#### c..#/..../.... ...f/..../....");
    Events events;
    game_apply(&game, COMMAND_DROP, &events);
    assert_at(game, 0, 0, 0);
    assert_cell(game.flag, 3, 2, 0);
    assert_cell(step_event(&events, EVENT_CLIMBER_SANK)->from.pivot, 0, 4, 0);
    assert_cell(step_event(&events, EVENT_CLIMBER_SANK)->to.pivot, 0, 0, 0);
    assert_cell(step_event(&events, EVENT_FLAG_SANK)->to.pivot, 6, 4, 0);
    assert_true(game_apply(&game, COMMAND_SWITCH, NULL));
    assert_false(game.climber.steered);
    game_settle(&game);
    assert_true(game.climber.steered);

    game = climb("cube", "c.../.#../...f ####/#.##/####");
    game_apply(&game, COMMAND_DROP, &events);
    assert_null(step_event(&events, EVENT_CLIMBER_SANK));

    game = climb("cube", "f.../.#../.... ####/#.##/#### c.../..../....");
    play(&game, "drop");
    assert_true(game.won);
}

TEST(it_goes_on_alone_when_the_pieces_run_out)
{
    Game game = climb("cube", "c.f./..../....");
    play(&game, "drop");
    assert_int_equal(game_seat(&game)->phase, PHASE_WALKING);
    assert_false(game_apply(&game, COMMAND_SWITCH, NULL));
    assert_false(game_apply(&game, COMMAND_DROP, NULL));
    play(&game, "walk +x, walk +x");
    assert_true(game.won);
}

TEST(undo_takes_back_a_step)
{
    Puzzle puzzle = make_puzzle("3x3x4", "climb", "cube", "#../.../..f #../.../... c../.../...");
    RecordedGame match;
    match_start_puzzle(&match, puzzle);
    recorded_apply(&match, COMMAND_SWITCH);
    recorded_apply(&match, COMMAND_WALK_POS_X);
    recorded_apply(&match, COMMAND_WALK_POS_X);
    match_settle(&match);
    assert_true(recorded_undo(&match));
    assert_at(match.game, 1, 0, 0);
    assert_false(game_is_busy(&match.game));
    assert_true(recorded_undo(&match));
    assert_at(match.game, 0, 2, 0);
    assert_true(recorded_redo(&match));
    assert_at(match.game, 1, 0, 0);
    assert_replays(&match);
    recorded_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_one_that_has_the_controls_obeys),
        cmocka_unit_test(it_climbs_one_cube_with_headroom_and_drops_any_height),
        cmocka_unit_test(a_step_tells_both_poses_and_a_refused_one_still_turns_it),
        cmocka_unit_test(a_press_during_a_step_waits_for_the_step_to_end),
        cmocka_unit_test(the_flag_is_won_as_the_step_ends_whatever_was_pressed_after),
        cmocka_unit_test(a_piece_cannot_land_on_an_actor),
        cmocka_unit_test(the_placements_are_those_that_the_rules_allow),
        cmocka_unit_test(a_lowered_piece_goes_back_up_when_the_climber_takes_over),
        cmocka_unit_test(its_cell_keeps_a_layer_from_being_full),
        cmocka_unit_test(actors_come_down_with_a_clear_beneath_them_and_fall_on),
        cmocka_unit_test(it_goes_on_alone_when_the_pieces_run_out),
        cmocka_unit_test(undo_takes_back_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

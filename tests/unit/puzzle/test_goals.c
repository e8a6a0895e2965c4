#include "fixtures.h"
#include "well/puzzle/bundled.h"

TEST(the_pieces_come_as_listed_and_can_be_read_ahead)
{
    Game game = make_game("5x5x12", "clear 9", "cube T L O S I domino", "");
    const char *const names[] = {"cube", "T", "L", "O", "S", "I", "domino"};
    for (int i = 0; i < 7; i++) {
        assert_string_equal(shape_name(game_seat(&game)->piece.shape), names[i]);
        Shape left[MAX_LISTED_PIECES];
        assert_int_equal(dealer_left(&game_seat(&game)->dealer, left), 6 - i);
        for (int j = i + 1; j < 7; j++) assert_string_equal(shape_name(left[j - i - 1]), names[j]);
        for (int tick = 0; tick < 300; tick++) game_tick(&game, NULL);
        assert_false(game_apply(&game, COMMAND_HOLD, NULL));
        assert_int_equal(piece_cells(&game_seat(&game)->piece).at[0].y, 12);
        play(&game, "drop");
    }
    assert_int_equal(game_seat(&game)->phase, PHASE_OVER);
    assert_false(game.won);
}

TEST(running_out_of_pieces_can_be_undone)
{
    Puzzle puzzle = make_puzzle("3x3x4", "clear 1", "cube", "###/##./###");
    RecordedGame match;
    match_start_puzzle(&match, puzzle);
    recorded_apply(&match, COMMAND_DROP);
    assert_int_equal(game_seat(&match.game)->phase, PHASE_OVER);
    assert_false(recorded_ended(&match));
    assert_true(recorded_undo(&match));
    recorded_apply(&match, COMMAND_MOVE_POS_X);
    recorded_apply(&match, COMMAND_DROP);
    assert_int_equal(recorded_result(&match).ending, ENDING_GOAL);
    recorded_free(&match);
}

TEST(an_empty_well_wins_only_after_a_clear_that_leaves_nothing)
{
    Game game = make_game("3x3x4", "empty", "cube", "");
    game_tick(&game, NULL);
    assert_false(game.won);
    game = make_game("3x3x4", "empty", "cube", "###/#.#/### #../.../...");
    play(&game, "drop");
    assert_false(game.won);
    game = make_game("3x3x4", "empty", "cube", "###/#.#/###");
    play(&game, "drop");
    assert_true(game.won);
}

TEST(a_target_must_be_filled_exactly_and_its_layers_stay)
{
    Game game = make_game("3x3x4", "build", "cube cube", "###/#o#/### .../.o./...");
    play(&game, "drop");
    assert_int_equal(grid_count_cubes(&game.grid), 9);
    assert_int_equal(game_progress(&game), 1);
    Events events;
    game_apply(&game, COMMAND_DROP, &events);
    assert_non_null(step_event(&events, EVENT_WON));
    assert_null(step_event(&events, EVENT_OVER));

    game = make_game("3x3x4", "build", "cube cube", ".../.o./...");
    play(&game, "move +x, drop, drop");
    assert_int_equal(game_seat(&game)->phase, PHASE_OVER);
    assert_false(game.won);

    game = make_game("3x3x4", "build", "cube", ".../.o./...");
    assert_true(game_fill(&game, (Cell){1, 0, 1}, NULL));
    assert_true(game.won);
}

TEST(rules_from_a_replay_are_refused_where_a_file_would_be)
{
    const Rules sound = make_puzzle("3x3x4", "climb", "cube", "c#f/.../...").rules;
    Rules rules[8];
    for (int i = 0; i < 8; i++) rules[i] = sound;
    rules[0].scenario.piece_count = MAX_LISTED_PIECES + 1;
    rules[1].scenario.pieces[0] = CATALOGUE_SIZE;
    rules[2].scenario.climber.x = 1;
    rules[3].scenario.flag.y = 1;
    rules[4].scenario.flag.z = 3;
    rules[5].walk_ticks = 0;
    rules[6].hold = true;
    rules[7].scenario.piece_count = 0;
    for (int i = 0; i < 8; i++) assert_non_null(rules_problem(&rules[i]));
}

TEST(any_play_of_any_puzzle_keeps_the_actors_clear_and_replays)
{
    Rng rng = {8};
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        Puzzle puzzle = bundled_puzzle(i);
        RecordedGame match;
        match_start_puzzle(&match, puzzle);
        const Game *game = &match.game;
        for (int step = 0; step < 1500 && !game->won; step++) {
            int choice = rng_below(&rng, 2 * COMMAND_COUNT);
            if (choice < COMMAND_COUNT)
                recorded_apply(&match, (Command)choice);
            else if (choice > COMMAND_COUNT)
                recorded_tick(&match);
            else
                (rng_below(&rng, 3) ? recorded_undo : recorded_redo)(&match);

            Cells actors = game_actors(game);
            Cells piece = piece_cells(&game_seat(game)->piece);
            assert_true(grid_fits(&game->grid, &actors, (Cell){0}));
            for (int f = 0; f < actors.count; f++) {
                assert_true(cell_equal(climber_fall(&game->grid, actors.at[f]), actors.at[f]));
                assert_false(game_has_piece(game) && cells_contain(&piece, actors.at[f]));
            }
        }
        assert_replays(&match);
        recorded_free(&match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pieces_come_as_listed_and_can_be_read_ahead),
        cmocka_unit_test(running_out_of_pieces_can_be_undone),
        cmocka_unit_test(an_empty_well_wins_only_after_a_clear_that_leaves_nothing),
        cmocka_unit_test(a_target_must_be_filled_exactly_and_its_layers_stay),
        cmocka_unit_test(rules_from_a_replay_are_refused_where_a_file_would_be),
        cmocka_unit_test(any_play_of_any_puzzle_keeps_the_actors_clear_and_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "games.h"

static const CornersCommand PLACE = {.verb = CORNERS_PLACE};

static void assert_covers(const Piece *cursor, const char *wanted)
{
    Cells cells = piece_cells(cursor);
    assert_string_equal(corners_cells_word(&cells).text, wanted);
}

static CornersCommand random_command(Rng *rng)
{
    if (rng_below(rng, 8)) return corners_command(rng_below(rng, COMMAND_TURN_NEG_Z + 1));
    return (CornersCommand){CORNERS_PICK, .shape = rng_below(rng, SHAPE_COUNT + 2) - 1};
}

TEST(turns_and_flips_go_the_way_of_the_wells)
{
    const struct {
        Command command;
        const char *cells;
    } cases[] = {
        {COMMAND_MOVE_POS_X, "g6,g7,h7,i7"}, {COMMAND_MOVE_NEG_Z, "f7,f8,g8,h8"},
        {COMMAND_TURN_POS_Y, "g6,h6,g7,g8"}, {COMMAND_TURN_NEG_Y, "g6,g7,f8,g8"},
        {COMMAND_TURN_POS_X, "f7,g7,h7,f8"}, {COMMAND_TURN_NEG_Z, "h6,f7,g7,h7"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Piece cursor = corners_cursor_at(move_of(CORNERS_B, "a1,a2,b2,c2").shape, (Cell){6, 0, 7});
        assert_covers(&cursor, "f6,f7,g7,h7");
        assert_true(corners_cursor_apply(&cursor, corners_command(cases[i].command)));
        assert_covers(&cursor, cases[i].cells);
    }
}

TEST(four_turns_or_two_flips_restore_every_piece)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!shape_set_has(corners_pieces(), shape)) continue;
        for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
            Piece cursor = corners_cursor_at(shape, (Cell){7, 0, 7});
            Cells before = piece_cells(&cursor);
            CornersCommand command = corners_command(turn);
            for (int i = 0; i < (command.verb == CORNERS_FLIP ? 2 : 4); i++)
                corners_cursor_apply(&cursor, command);
            Cells after = piece_cells(&cursor);
            assert_true(cells_equal(&before, &after));
        }
    }
}

TEST(any_commands_leave_an_unplayed_piece_over_the_board)
{
    CornersGame game = random_game(1, 8);
    Rng rng = {1};
    int refused = 0;
    for (int i = 0; i < 50000; i++) {
        Piece before = game.cursor;
        if (!corners_game_apply(&game, random_command(&rng))) {
            assert_memory_equal(&before, &game.cursor, sizeof before);
            refused++;
        }
        Cells cells = piece_cells(&game.cursor);
        for (int c = 0; c < cells.count; c++) assert_true(area_on_board(cells.at[c]));
        assert_true(shape_set_has(game.board.unplayed[game.turn], game.cursor.shape));
    }
    assert_true(refused > 0);
}

TEST(commands_lead_from_anywhere_to_every_placement)
{
    CornersAtlas atlas;
    corners_atlas_init(&atlas);
    CornersGame game = game_of("");
    Rng rng = {2};
    for (int i = 0; i < CORNERS_FORMS * 14 * 14; i++) {
        CornersPlacement placement = {i / 196, i % 14, i / 14 % 14};
        CornersMove move = corners_move_of(&atlas, CORNERS_B, placement);
        if (!area_on_board(cells_box(&move.cells).max)) continue;
        for (int n = 0; n < 6; n++) corners_game_apply(&game, random_command(&rng));
        CornersCommand command = corners_cursor_toward(&game.cursor, &move);
        for (int count = 0; command.verb != CORNERS_PLACE; count++) {
            assert_true(count < 1 + 2 + 26); /* a pick, two turns, and corner to corner */
            assert_true(corners_game_apply(&game, command));
            command = corners_cursor_toward(&game.cursor, &move);
        }
        assert_covers(&game.cursor, corners_cells_word(&move.cells).text);
    }
}

TEST(the_mouse_leads_to_a_cell_or_as_near_as_the_board_allows)
{
    Piece cursor = corners_cursor_at(move_of(CORNERS_B, "a1,b1,c1").shape, (Cell){7, 0, 7});
    const Cell targets[] = {{2, 0, 11}, {13, 0, 0}, {-5, 0, 40}};
    const char *const reached[] = {"b3,c3,d3", "l14,m14,n14", "a1,b1,c1"};
    for (int i = 0; i < 3; i++) {
        for (CornersCommand step; corners_cursor_toward_cell(&cursor, targets[i], &step);)
            assert_true(corners_cursor_apply(&cursor, step));
        assert_covers(&cursor, reached[i]);
    }
}

TEST(an_illegal_place_changes_nothing)
{
    CornersGame game = game_of("");
    for (int i = 0; i < 4; i++) corners_game_apply(&game, corners_command(COMMAND_MOVE_POS_X));
    CornersGame before = game;
    CornersMove ghost = corners_game_ghost(&game);
    assert_int_equal(corners_verdict(&game.board, &ghost), CORNERS_MISSES_START);
    assert_false(corners_game_apply(&game, PLACE));
    assert_memory_equal(&before, &game, sizeof game);
}

TEST(whole_games_are_played_by_commands_and_taken_back)
{
    for (int seed = 0; seed < 10; seed++) {
        Rng rng = {seed};
        CornersGame game = game_of("");
        while (!corners_game_over(&game)) {
            assert_true(shape_set_has(game.fitting[game.turn], game.cursor.shape));
            CornersGame before = game;
            CornersMove move = random_move(&game, &rng);
            while (game.laid_count == before.laid_count)
                assert_true(corners_game_apply(&game, corners_cursor_toward(&game.cursor, &move)));
            assert_true(corners_game_undo(&game));
            assert_same_game(&game, &before);
            assert_covers(&game.cursor, corners_cells_word(&move.cells).text);
            assert_true(corners_game_apply(&game, PLACE));
        }
        assert_false(corners_game_apply(&game, corners_command(COMMAND_TURN_POS_Y)));
        CornersGame direct = random_game(seed, CORNERS_MAX_MOVES);
        assert_same_game(&game, &direct);
    }
}

TEST(the_tray_is_browsed_both_ways_and_round)
{
    ShapeSet set = shape_set_of(0) | shape_set_of(5) | shape_set_of(23);
    assert_int_equal(shape_set_next(set, 0, 1), 5);
    assert_int_equal(shape_set_next(set, 23, 1), 0);
    assert_int_equal(shape_set_next(set, 0, -1), 23);
    assert_int_equal(shape_set_next(shape_set_of(5), 5, -1), 5);
    assert_int_equal(shape_set_next(0, 5, 1), SHAPE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_and_flips_go_the_way_of_the_wells),
        cmocka_unit_test(four_turns_or_two_flips_restore_every_piece),
        cmocka_unit_test(any_commands_leave_an_unplayed_piece_over_the_board),
        cmocka_unit_test(commands_lead_from_anywhere_to_every_placement),
        cmocka_unit_test(the_mouse_leads_to_a_cell_or_as_near_as_the_board_allows),
        cmocka_unit_test(an_illegal_place_changes_nothing),
        cmocka_unit_test(whole_games_are_played_by_commands_and_taken_back),
        cmocka_unit_test(the_tray_is_browsed_both_ways_and_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

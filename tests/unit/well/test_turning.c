#include "scene.h"

static const Cell STILL = {0, 0, 0};

static Command inverse(Command turn)
{
    return command_turn(cell_scale(command_vector(turn), -1));
}

TEST(in_free_space_turns_cancel_and_four_restore)
{
    Grid grid = grid_empty((Cell){10, 24, 10});
    for (int n = 0; n < SHAPE_COUNT * ORIENTATION_COUNT; n++) {
        Piece start = scene_piece(n % SHAPE_COUNT, n / SHAPE_COUNT, (Cell){3, 10, 3});
        for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
            Piece piece = start;
            assert_true(piece_step(&piece, &grid, turn));
            assert_cell_equal(piece.pose.pivot, start.pose.pivot);
            assert_true(piece_step(&piece, &grid, inverse(turn)));
            assert_memory_equal(&piece, &start, sizeof start);
            for (int i = 0; i < 4; i++) assert_true(piece_step(&piece, &grid, turn));
            assert_memory_equal(&piece, &start, sizeof start);
        }
    }
}

static void turn_everywhere(Shape shape, const Grid *grid)
{
    int places = grid->size.x * grid->size.z * 4; /* no arm reaches the floor from higher up */
    for (int n = 0; n < places * ORIENTATION_COUNT; n++) {
        Piece start = scene_piece(shape, n / places, scene_cell(grid->size, n % places));
        Cells cells = piece_cells(&start);
        if (!grid_fits(grid, &cells, STILL)) continue;
        for (Command turn = 0; turn < COMMAND_COUNT; turn++) {
            Piece piece = start;
            if (command_is_turn(turn) && !piece_step(&piece, grid, turn))
                fail_msg("%s cannot %s in a %dx%d well", shape_name(shape), COMMAND_NAMES[turn],
                         grid->size.x, grid->size.z);
            cells = piece_cells(&piece);
            assert_true(grid_fits(grid, &cells, STILL));
        }
    }
}

/* No piece spans more than 5 cells, so no turn meets opposite walls of a wider well. */
TEST(walls_and_floor_alone_never_refuse_a_turn)
{
    for (int n = 0; n < 9; n++) {
        Rules rules = scene_rules((Cell){3 + n % 3, 4, 3 + n / 3}, 1);
        Grid grid = grid_empty(rules.well);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            if (rules_allow_shape(&rules, shape)) turn_everywhere(shape, &grid);
    }
}

TEST(a_turn_is_pushed_clear_of_wall_and_floor_by_the_least)
{
    Grid grid = grid_empty((Cell){5, 12, 5});
    Piece piece = scene_piece(shape_named("I5"), 0, STILL);
    assert_true(piece_step(&piece, &grid, COMMAND_TURN_POS_Z));
    assert_true(piece_is_at(&piece, CELLS({2, 0, 0}, {2, 1, 0}, {2, 2, 0}, {2, 3, 0}, {2, 4, 0})));
    assert_true(piece_step(&piece, &grid, COMMAND_TURN_POS_X));
    assert_true(piece_is_at(&piece, CELLS({2, 2, 0}, {2, 2, 1}, {2, 2, 2}, {2, 2, 3}, {2, 2, 4})));
}

/* The rule for a turn, restated step by step. Returns which kick is taken, or -1. */
static int turn_by_the_book(Piece *piece, const Grid *grid, Command turn, int *passed_over)
{
    Cells old = piece_cells(piece);
    Piece turned = *piece;
    Orientation *m = &turned.pose.orientation;
    *m = orientation_turned(m, command_vector(turn));
    while (piece_box(&turned).min.x < 0) piece_shift(&turned, (Cell){1, 0, 0});
    while (piece_box(&turned).min.y < 0) piece_shift(&turned, (Cell){0, 1, 0});
    while (piece_box(&turned).min.z < 0) piece_shift(&turned, (Cell){0, 0, 1});
    while (piece_box(&turned).max.x >= grid->size.x) piece_shift(&turned, (Cell){-1, 0, 0});
    while (piece_box(&turned).max.z >= grid->size.z) piece_shift(&turned, (Cell){0, 0, -1});

    Cell first = m->x.y ? m->y : m->x, second = m->z.y ? m->y : m->z;
    const Cell kicks[] = {
        STILL,     {0, -1, 0}, first, cell_scale(first, -1), second, cell_scale(second, -1),
        {0, 1, 0}, {0, 2, 0}};
    for (int i = 0; i < COUNT(kicks); i++) {
        Piece kicked = turned;
        piece_shift(&kicked, kicks[i]);
        Cells cells = piece_cells(&kicked);
        if (!grid_fits(grid, &cells, STILL)) continue;
        if (cells_touch(&cells, &old)) {
            *piece = kicked;
            return i;
        }
        ++*passed_over;
    }
    return -1;
}

TEST(the_first_kick_that_fits_and_touches_the_old_cells_is_taken)
{
    Rng rng = {1};
    int outcomes[1 + 8] = {0}, passed_over = 0;
    for (int n = 0; n < 5000; n++) {
        Grid grid = scene_rubble(&rng, (Cell){3 + n % 4, 6, 3 + n / 4 % 4}, 25);
        Piece start = scene_random_piece(&rng, &grid);
        for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
            Piece expected = start, piece = start;
            int kick = turn_by_the_book(&expected, &grid, turn, &passed_over);
            assert_int_equal(piece_step(&piece, &grid, turn), kick >= 0);
            assert_memory_equal(&piece, &expected, sizeof piece);
            outcomes[1 + kick]++;
        }
    }
    for (int i = 0; i < COUNT(outcomes); i++) assert_true(outcomes[i] > 20);
    assert_true(passed_over > 20);
}

TEST(touching_is_by_a_cell_or_a_face)
{
    Cells one = CELLS({1, 1, 1});
    for (int n = 0; n < 27; n++) {
        Cell c = scene_cell((Cell){3, 3, 3}, n);
        int axes_apart = (c.x != 1) + (c.y != 1) + (c.z != 1);
        assert_int_equal(cells_touch(&one, &CELLS({9, 9, 9}, c)), axes_apart <= 1);
    }
}

TEST(a_piece_in_a_shaft_cannot_turn_out_through_its_side)
{
    Grid grid = grid_empty((Cell){5, 12, 5});
    for (int n = 0; n < 25 * 4; n++) {
        Cell c = scene_cell(grid.size, n);
        if (c.x != 2 || c.z != 2) grid_fill(&grid, c);
    }
    Piece piece = scene_piece(shape_named("I3"), 0, (Cell){1, 8, 2});
    assert_true(piece_step(&piece, &grid, COMMAND_TURN_POS_Z));
    while (piece_box(&piece).min.y > 0) assert_true(piece_step(&piece, &grid, COMMAND_DOWN));
    assert_false(piece_step(&piece, &grid, COMMAND_TURN_POS_Z));

    piece_shift(&piece, CELL_UP); /* now two up clears the rim of the shaft */
    assert_true(piece_step(&piece, &grid, COMMAND_TURN_POS_Z));
    assert_true(piece_is_at(&piece, CELLS({1, 4, 2}, {2, 4, 2}, {3, 4, 2})));
}

TEST(a_move_is_one_cell_or_is_refused)
{
    const Cell steps[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    const int room[] = {2, 1, 3, 2};
    for (Command move = COMMAND_MOVE_POS_X; command_is_move(move); move++) {
        Game game = scene_game((Cell){4, 12, 6}, 1, "cube");
        assert_int_equal(command_move(steps[move]), move);
        scene_apply(&game, move, room[move]);
        assert_false(game_apply(&game, move, NULL)); /* the walls go on above the rim */
        Cell end = cell_add((Cell){1, 12, 2}, cell_scale(steps[move], room[move]));
        assert_true(piece_is_at(&game_seat(&game)->piece, CELLS(end)));

        game = scene_game((Cell){4, 12, 6}, 1, "cube");
        scene_apply(&game, COMMAND_DOWN, 1);
        assert_true(game_fill(&game, cell_add((Cell){1, 11, 2}, steps[move]), NULL));
        assert_false(game_apply(&game, move, NULL));
    }
}

TEST(in_free_space_a_half_turn_is_two_quarter_turns)
{
    Grid grid = grid_empty((Cell){10, 24, 10});
    for (int n = 0; n < SHAPE_COUNT * ORIENTATION_COUNT; n++) {
        Piece start = scene_piece(n % SHAPE_COUNT, n / SHAPE_COUNT, (Cell){3, 10, 3});
        for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
            Piece twice = start;
            Piece once = start;
            for (int i = 0; i < 2; i++) assert_true(piece_step(&twice, &grid, turn));
            assert_true(piece_step(&once, &grid, command_half_turn(command_vector(turn))));
            assert_memory_equal(&once, &twice, sizeof once);
        }
    }
}

TEST(a_half_turn_needs_no_room_on_the_way)
{
    Grid grid = grid_empty((Cell){5, 12, 5});
    Piece piece = scene_piece(shape_named("I"), 0, (Cell){0, 0, 2});
    Cells before = piece_cells(&piece);
    for (int i = 0; i < 5 * 5 * 6; i++)
        if (!cells_contain(&before, scene_cell(grid.size, i)))
            grid_fill(&grid, scene_cell(grid.size, i));
    assert_false(piece_step(&piece, &grid, COMMAND_TURN_POS_Y));
    assert_true(piece_step(&piece, &grid, COMMAND_HALF_TURN_Y));
    Cells after = piece_cells(&piece);
    assert_true(cells_equal(&before, &after));
}

TEST(an_upright_piece_on_the_floor_turns_over_in_its_own_rows_and_only_about_z)
{
    Grid grid = grid_empty((Cell){10, 20, 1});
    for (Shape shape = SHAPE_UPRIGHT_I; shape < SHAPE_UPRIGHT_I + 7; shape++) {
        Piece piece = piece_spawn(shape, grid.size);
        while (piece_step(&piece, &grid, COMMAND_DOWN)) continue;
        Cells before = piece_cells(&piece);
        assert_false(piece_step(&piece, &grid, COMMAND_HALF_TURN_X));
        assert_false(piece_step(&piece, &grid, COMMAND_HALF_TURN_Y));
        assert_true(piece_step(&piece, &grid, COMMAND_HALF_TURN_Z));
        Cells after = piece_cells(&piece);
        assert_int_equal(piece.pose.orientation.y.y, -1);
        assert_cell_equal(cells_box(&after).min, cells_box(&before).min);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_free_space_turns_cancel_and_four_restore),
        cmocka_unit_test(walls_and_floor_alone_never_refuse_a_turn),
        cmocka_unit_test(a_turn_is_pushed_clear_of_wall_and_floor_by_the_least),
        cmocka_unit_test(the_first_kick_that_fits_and_touches_the_old_cells_is_taken),
        cmocka_unit_test(touching_is_by_a_cell_or_a_face),
        cmocka_unit_test(a_piece_in_a_shaft_cannot_turn_out_through_its_side),
        cmocka_unit_test(a_move_is_one_cell_or_is_refused),
        cmocka_unit_test(in_free_space_a_half_turn_is_two_quarter_turns),
        cmocka_unit_test(a_half_turn_needs_no_room_on_the_way),
        cmocka_unit_test(an_upright_piece_on_the_floor_turns_over_in_its_own_rows_and_only_about_z),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

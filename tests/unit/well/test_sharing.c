/* Several pieces in one well. */
#include "scene.h"

#include <stdlib.h>
#include <string.h>

static Rules shared_rules(Cell well, int level, int players)
{
    Rules rules = scene_rules(well, level);
    rules_add_team(&rules, players);
    return rules;
}

static void choose(Game *game, int seat)
{
    assert_true(game_choose_seat(game, seat, NULL));
}

/* Gives the seat that piece, with its box starting at the corner, and makes it the active one. */
static void put(Game *game, int seat, const char *name, Cell corner)
{
    choose(game, seat);
    assert_true(game_replace_piece(game, shape_named(name), NULL));
    game->seats[seat].piece =
        scene_piece(shape_named(name), orientation_index(&ORIENTATION_IDENTITY), corner);
}

static Game two_cubes(int level, Cell first, Cell second)
{
    Game game;
    Rules rules = shared_rules((Cell){5, 8, 5}, level, 2);
    game_init(&game, &rules, 1);
    put(&game, 1, "cube", second);
    put(&game, 0, "cube", first);
    return game;
}

static Cell place_of(const Game *game, int seat)
{
    return piece_box(&game->seats[seat].piece).min;
}

TEST(a_piece_neither_moves_into_another_nor_locks_on_it)
{
    Game game = two_cubes(1, (Cell){1, 5, 1}, (Cell){2, 5, 1});
    assert_false(game_apply(&game, COMMAND_MOVE_POS_X, NULL));

    game = two_cubes(0, (Cell){2, 7, 1}, (Cell){2, 3, 1});
    assert_true(game_drop_is_blocked(&game));
    assert_cell_equal(game_ghost(&game).at[0], ((Cell){2, 0, 1}));
    scene_apply(&game, COMMAND_DROP, 1);
    assert_cell_equal(place_of(&game, 0), ((Cell){2, 4, 1}));
    assert_false(game_apply(&game, COMMAND_DROP, NULL) || game_apply(&game, COMMAND_DOWN, NULL));
    assert_true(game.scoring.pieces == 0 && game.seats[0].phase == PHASE_FALLING);
}

TEST(a_piece_on_a_landed_one_is_grounded_only_once_that_has_locked)
{
    Game game = two_cubes(1, (Cell){2, 1, 1}, (Cell){2, 1, 2});
    choose(&game, 1);
    scene_apply(&game, COMMAND_DOWN, 1);
    scene_apply(&game, COMMAND_MOVE_NEG_Z, 1);
    scene_tick(&game, game.rules.lock_ticks - 1);
    assert_true(game.seats[0].phase == PHASE_FALLING && game.seats[0].lock.ticks == 0);
    scene_tick(&game, 1);
    assert_true(game.seats[1].pieces == 1 && game.seats[0].phase == PHASE_GROUNDED);
}

TEST(a_new_piece_appears_above_one_that_is_in_its_place)
{
    Game game = two_cubes(0, (Cell){0, 8, 0}, (Cell){4, 8, 0});
    Piece home = piece_spawn_for_seat(shape_named("cube"), game.rules.well, 0);
    put(&game, 1, "cube", piece_box(&home).min);
    choose(&game, 0);
    assert_true(game_replace_piece(&game, shape_named("cube"), NULL));
    assert_cell_equal(place_of(&game, 0), cell_add(place_of(&game, 1), CELL_UP));
}

TEST(a_clear_takes_the_others_down_with_the_stack_and_leaves_them_their_controls)
{
    Game game = two_cubes(1, (Cell){0, 7, 0}, (Cell){3, 1, 3});
    assert_true(game_fill(&game, (Cell){3, 2, 3}, NULL)); /* a roof over the second piece */
    scene_fill_round_ghost(&game, 0);
    scene_apply(&game, COMMAND_DROP, 1);
    assert_true(game.scoring.layers == 1 && game.seats[0].phase == PHASE_CLEARING);
    assert_cell_equal(place_of(&game, 1), ((Cell){3, 0, 3}));
    assert_true(grid_filled(&game.grid, (Cell){3, 1, 3}));
    choose(&game, 1);
    scene_apply(&game, COMMAND_MOVE_POS_X, 1);
    scene_apply(&game, COMMAND_DROP, 1);
    assert_int_equal(game.seats[1].pieces, 1);
}

/* Two screws make a cube of eight, in which each lies on the other. */
static Game knot(int level)
{
    Game game = two_cubes(level, (Cell){0, 8, 0}, (Cell){4, 8, 4});
    Shape screw = shape_named("screw-left");
    for (int pair = 0; pair < ORIENTATION_COUNT * ORIENTATION_COUNT; pair++) {
        game.seats[0].piece = scene_piece(screw, pair / ORIENTATION_COUNT, (Cell){1, 4, 1});
        game.seats[1].piece = scene_piece(screw, pair % ORIENTATION_COUNT, (Cell){1, 4, 1});
        Grid other = game_obstacles(&game);
        Cells own = piece_cells(&game.seats[0].piece);
        if (grid_fits(&other, &own, (Cell){0}) && !grid_fits(&other, &own, CELL_DOWN) &&
            !grid_fits(&other, &own, CELL_UP))
            return game;
    }
    fail();
    return game;
}

TEST(pieces_that_are_hooked_into_each_other_fall_as_one)
{
    Game game = knot(5);
    scene_tick(&game, 8 * TICKS_PER_SECOND);
    assert_true(game.seats[0].pieces == 1 && game.seats[1].pieces == 1);
    assert_int_equal(grid_stack_height(&game.grid), 2);

    game = knot(0);
    scene_apply(&game, COMMAND_DROP, 1);
    assert_true(game.seats[0].pieces == 1 && game.seats[1].phase == PHASE_GROUNDED);
    assert_int_equal(place_of(&game, 1).y, 0);
}

static int64_t points_for_layer(bool both_help)
{
    Game game = two_cubes(0, (Cell){0, 8, 0}, (Cell){4, 8, 4});
    choose(&game, both_help);
    game.seats[both_help].piece = scene_piece(shape_named("cube"), 0, (Cell){2, 8, 2});
    scene_apply(&game, COMMAND_DROP, 1);
    scene_tick(&game, TICKS_PER_SECOND);
    put(&game, 0, "cube", (Cell){0, 0, 0});
    scene_fill_round_ghost(&game, 0);
    int64_t before = game.scoring.score;
    scene_apply(&game, COMMAND_DROP, 1);
    assert_int_equal(game.teamwork.layers, both_help);
    return game.scoring.score - before;
}

TEST(a_layer_that_all_helped_to_fill_is_worth_ten_more_for_each_cell)
{
    assert_int_equal(points_for_layer(true) - points_for_layer(false), 10 * 25);
}

TEST(drops_count_as_together_for_three_quarters_of_a_second_and_only_between_players)
{
    for (int ticks = 44; ticks <= 46; ticks++) {
        Game game = two_cubes(0, (Cell){0, 0, 0}, (Cell){4, 0, 4});
        scene_apply(&game, COMMAND_DROP, 1);
        scene_tick(&game, ticks);
        choose(&game, 1);
        scene_apply(&game, COMMAND_DROP, 1);
        assert_int_equal(game.scoring.score, ticks <= 45 ? 25 : 0);
        assert_int_equal(game.teamwork.drops, ticks <= 45);
    }
    Game game = two_cubes(0, (Cell){0, 0, 0}, (Cell){4, 0, 4});
    scene_apply(&game, COMMAND_DROP, 1);
    put(&game, 0, "cube", (Cell){1, 0, 1});
    scene_apply(&game, COMMAND_DROP, 1);
    assert_true(game.scoring.score == 0 && game.teamwork.drops == 0);
}

TEST(each_seat_has_its_own_gravity)
{
    static const int MICROS[GRAVITY_COUNT] = {335544, 671088, 6000000, 109951};
    Game game = two_cubes(9, (Cell){0, 8, 0}, (Cell){4, 8, 4});
    for (Gravity gravity = 0; gravity < GRAVITY_COUNT; gravity++) {
        assert_true(game_sit(&game, 0, gravity, NULL));
        assert_int_equal(game_cell_time(&game), MICROS[gravity] * TICKS_PER_SECOND);
    }
    assert_true(game_sit(&game, 0, GRAVITY_SLOWEST, NULL));
    scene_tick(&game, 2 * TICKS_PER_SECOND);
    assert_true(place_of(&game, 0).y == 8 && place_of(&game, 1).y == 3);
}

TEST(the_rope_holds_a_player_back_until_the_slowest_has_dropped_or_left)
{
    Game game;
    Rules rules = shared_rules((Cell){9, 10, 9}, 0, 3);
    rules.team.rope = 2;
    game_init(&game, &rules, 1);
    scene_apply(&game, COMMAND_DROP, 2);
    choose(&game, 1);
    scene_apply(&game, COMMAND_DROP, 1);
    scene_tick(&game, 5);
    assert_int_equal(game.seats[0].phase, PHASE_WAITING);
    choose(&game, 2);
    assert_true(game_leave(&game, NULL));
    scene_tick(&game, 1);
    assert_true(seat_has_piece(&game.seats[0]) && !seat_has_piece(&game.seats[2]));
    choose(&game, 1);
    assert_false(game_leave(&game, NULL));
}

TEST(a_game_of_one_has_no_other_seat)
{
    Game game = scene_game((Cell){5, 8, 5}, 1, "T");
    assert_false(game_choose_seat(&game, 1, NULL) || game_sit(&game, 0, GRAVITY_SLOWEST, NULL) ||
                 game_leave(&game, NULL));
}

static Game any_game(Rng *rng)
{
    Cell well = {3 + rng_below(rng, 3), 4 + rng_below(rng, MAX_HEIGHT - 3), 3 + rng_below(rng, 3)};
    Rules rules = shared_rules(well, rng_below(rng, 3) ? rng_below(rng, MAX_LEVEL + 1) : 0,
                               2 + rng_below(rng, 3));
    if (rng_below(rng, 2)) rules.set = SET_FLAT; /* small pieces clear layers by chance */
    if (rng_below(rng, 3) == 0) rules.rubble.tide_ticks = 20;
    if (rng_below(rng, 5) == 0) rules.team.rope = 1 + rng_below(rng, 3);
    Game game;
    game_init(&game, &rules, rng_next(rng));
    int gaps = rng_below(rng, 3); /* with none, the first lock clears */
    for (int cell = 0; cell < 2 * well.x * well.z; cell++)
        if (cell % (well.x * well.z) >= gaps) game_fill(&game, scene_cell(well, cell), NULL);
    return game;
}

static void act_at_random(Game *game, Rng *rng, Events *events)
{
    int choice = rng_below(rng, 100);
    choose(game, rng_below(rng, MAX_SEATS));
    if (choice < 30)
        game_tick(game, events);
    else if (choice < 33 && game_has_piece(game) && game->rules.set == SET_FLAT)
        game_replace_piece(game, shape_named("cube"), events);
    else if (choice == 33)
        game_leave(game, events);
    else if (choice == 34)
        game_sit(game, 0, (Gravity)rng_below(rng, GRAVITY_COUNT), events);
    else
        game_apply(game, choice < 45 ? COMMAND_DOWN : (Command)rng_below(rng, COMMAND_SWITCH),
                   events);
}

static void assert_nothing_overlaps(const Game *game)
{
    Grid all = game->grid;
    for (const Seat *seat = game->seats; seat < game->seats + MAX_SEATS; seat++) {
        if (!seat_has_piece(seat)) continue;
        Cells cells = piece_cells(&seat->piece);
        assert_true(seat->taken && grid_fits(&all, &cells, (Cell){0}));
        assert_true(cells_box(&cells).max.y < LID_LAYER);
        assert_int_equal(seat->phase == PHASE_GROUNDED, piece_grounded(&seat->piece, &game->grid));
        grid_place(&all, &cells);
    }
}

TEST(no_cube_is_made_lost_or_overlapped_and_a_piece_locks_only_on_the_stack)
{
    int carried = 0;
    int cleared = 0;
    for (uint64_t seed = 0; seed < 1200; seed++) {
        Rng rng = {seed};
        Game game = any_game(&rng);
        int area = game.rules.well.x * game.rules.well.z;
        for (int step = 0; step < 600 && !game_is_over(&game); step++) {
            Grid before = game.grid;
            int cubes = grid_count_cubes(&before);
            Events events;
            act_at_random(&game, &rng, &events);
            for (const Event *event = events.at; event < events.at + events.count; event++) {
                Cells cells = piece_cells(&event->piece);
                if (event->kind == EVENT_LOCKED)
                    assert_true(grid_fits(&before, &cells, (Cell){0}) &&
                                !grid_fits(&before, &cells, CELL_DOWN));
                cubes += event->kind == EVENT_LOCKED ? cells.count : 0;
                cubes += event->kind == EVENT_RUBBLE_ROSE ? area - 2 : 0; /* its gap is two cells */
                cubes -= area * layer_mask_count(event->clear.layers);
                carried += event->kind == EVENT_CARRIED;
                cleared += event->kind == EVENT_CLEARED;
            }
            assert_int_equal(grid_count_cubes(&game.grid), cubes);
            assert_nothing_overlaps(&game);
        }
    }
    assert_in_range(carried, 200, INT32_MAX);
    assert_in_range(cleared, 100, INT32_MAX);
}

/* With gravity, time is enough. Without, it is enough that each player tries to drop. */
static void assert_every_piece_can_come_down(Game game)
{
    Game before = game;
    for (int round = 0; round < 100 && !game_is_over(&game); round++) {
        bool all_down = true;
        for (int seat = 0; seat < MAX_SEATS && !game_is_over(&game); seat++) {
            bool down = !seat_has_piece(&before.seats[seat]) ||
                        game.seats[seat].pieces > before.seats[seat].pieces;
            all_down &= down;
            choose(&game, seat);
            if (game.scoring.level == 0) game_apply(&game, COMMAND_DROP, NULL);
        }
        if (all_down) return;
        for (int tick = 0; tick < 100; tick++) game_tick(&game, NULL);
    }
    assert_true(game_is_over(&game));
}

TEST(no_arrangement_leaves_a_piece_stuck)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        Rng rng = {seed};
        Game game = any_game(&rng);
        Events events;
        for (int step = rng_below(&rng, 150); step > 0 && !game_is_over(&game); step--)
            act_at_random(&game, &rng, &events);
        assert_every_piece_can_come_down(game);
    }
}

TEST(pieces_that_climb_on_each_other_stop_at_the_lid)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        Game game;
        Rules rules = shared_rules((Cell){3, MAX_HEIGHT, 3}, 0, 4);
        game_init(&game, &rules, seed);
        for (int step = 0; step < 1500; step++) {
            choose(&game, rng_below(&rng, MAX_SEATS));
            Command command = (Command)rng_below(&rng, COMMAND_DROP);
            game_apply(&game, command == COMMAND_DOWN ? COMMAND_HOLD : command, NULL);
            game_tick(&game, NULL);
            assert_nothing_overlaps(&game);
        }
    }
}

/* Two pieces whose lock delays run out in the same tick. */
TEST(no_seat_wins_more_ties_than_another)
{
    enum { TIES = 400 };
    for (int pair = 0; pair < MAX_SEATS * MAX_SEATS; pair++) {
        int seats[] = {pair / MAX_SEATS, pair % MAX_SEATS};
        if (seats[0] >= seats[1]) continue;
        Game start;
        Rules rules = shared_rules((Cell){9, 10, 9}, 1, 4);
        rules.lock_ticks = 1;
        game_init(&start, &rules, 1);
        for (int i = 0; i < 2; i++) {
            choose(&start, seats[i]);
            scene_land(&start);
        }
        int firsts = 0;
        for (int tie = 0; tie < TIES; tie++) {
            Game game = start;
            game.tick = tie * TICKS_PER_SECOND;
            scene_tick(&game, 1);
            assert_int_equal(game.scoring.pieces, 1);
            firsts += game.seats[seats[0]].pieces;
        }
        assert_in_range(firsts, TIES * 42 / 100, TIES * 58 / 100);
    }
}

TEST(every_seat_is_dealt_as_fairly_and_starts_as_far_from_the_walls)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = rules_shared_well(MAX_SEATS);
    rules_add_team(&rules, MAX_SEATS);
    int bars[MAX_SEATS] = {0};
    for (uint64_t seed = 0; seed < 1600; seed++) {
        Game game;
        game_init(&game, &rules, seed);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            Shape shape = game.seats[seat].piece.shape;
            bars[seat] += shape == shape_named("I");
            Piece first = piece_spawn_for_seat(shape, rules.well, 0);
            Box box = piece_box(&game.seats[seat].piece);
            assert_int_equal(box.min.y, rules.well.y);
            assert_int_equal(int_min(box.min.x, 8 - box.max.x), piece_box(&first).min.x);
            assert_int_equal(int_min(box.min.z, 8 - box.max.z), 8 - piece_box(&first).max.z);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) assert_in_range(bars[seat], 160, 240);
}

TEST(a_jump_to_a_fast_level_lets_each_piece_fall_one_cell_a_tick)
{
    Game game = two_cubes(1, (Cell){0, 8, 0}, (Cell){4, 8, 4});
    scene_tick(&game, 100);
    game.scoring.level = MAX_LEVEL;
    scene_tick(&game, 1);
    assert_true(place_of(&game, 0).y == 7 && place_of(&game, 1).y == 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_neither_moves_into_another_nor_locks_on_it),
        cmocka_unit_test(a_piece_on_a_landed_one_is_grounded_only_once_that_has_locked),
        cmocka_unit_test(a_new_piece_appears_above_one_that_is_in_its_place),
        cmocka_unit_test(
            a_clear_takes_the_others_down_with_the_stack_and_leaves_them_their_controls),
        cmocka_unit_test(pieces_that_are_hooked_into_each_other_fall_as_one),
        cmocka_unit_test(a_layer_that_all_helped_to_fill_is_worth_ten_more_for_each_cell),
        cmocka_unit_test(
            drops_count_as_together_for_three_quarters_of_a_second_and_only_between_players),
        cmocka_unit_test(each_seat_has_its_own_gravity),
        cmocka_unit_test(the_rope_holds_a_player_back_until_the_slowest_has_dropped_or_left),
        cmocka_unit_test(a_game_of_one_has_no_other_seat),
        cmocka_unit_test(no_cube_is_made_lost_or_overlapped_and_a_piece_locks_only_on_the_stack),
        cmocka_unit_test(no_arrangement_leaves_a_piece_stuck),
        cmocka_unit_test(pieces_that_climb_on_each_other_stop_at_the_lid),
        cmocka_unit_test(no_seat_wins_more_ties_than_another),
        cmocka_unit_test(every_seat_is_dealt_as_fairly_and_starts_as_far_from_the_walls),
        cmocka_unit_test(a_jump_to_a_fast_level_lets_each_piece_fall_one_cell_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Goals, paint and rubble. */
#include "scene.h"

static Game game_by(Rules rules, uint64_t seed)
{
    Game game;
    game_init(&game, &rules, seed);
    return game;
}

static void give(Game *game, const char *name)
{
    while (game_seat(game)->phase == PHASE_CLEARING) game_tick(game, NULL);
    assert_true(game_replace_piece(game, shape_named(name), NULL));
}

/* Drops a bar on end, with so many of the layers that it lands in filled round it. */
static void clear(Game *game, int layers, Events *events)
{
    give(game, "I5");
    scene_apply(game, COMMAND_TURN_POS_Z, 1);
    Cells ghost = piece_ghost(&game_seat(game)->piece, &game->grid);
    for (int i = 0; i < layers; i++) scene_fill_round_ghost(game, cells_box(&ghost).min.y + i);
    assert_true(game_apply(game, COMMAND_DROP, events));
}

static void drop_cube(Game *game, Events *events)
{
    give(game, "cube");
    assert_true(game_apply(game, COMMAND_DROP, events));
}

static Rules tall(void)
{
    return scene_rules((Cell){5, 24, 5}, 0);
}

TEST(a_goal_of_layers_is_won_at_the_lock_and_keeps_splits)
{
    Rules rules = tall();
    rules.goal = (Goal){GOAL_LAYERS, 3};
    Game game = game_by(rules, 1);
    Events events;
    scene_tick(&game, 10);
    clear(&game, 2, &events);
    assert_false(game.won);
    clear(&game, 2, &events);
    assert_true(game.won && game_is_over(&game));
    assert_true(events_find(&events, EVENT_CLEARED) && events_find(&events, EVENT_WON));
    assert_null(events_find(&events, EVENT_OVER));
    scene_tick(&game, 5);
    assert_int_equal(game.tick, 28);
    assert_int_equal(game.splits.count, 3);
    assert_memory_equal(game.splits.ticks, ((int64_t[]){10, 10, 28}), 3 * sizeof(int64_t));
}

TEST(a_goal_of_time_ends_on_its_tick_even_in_a_clear)
{
    Rules rules = tall();
    rules.goal = (Goal){GOAL_TICKS, 100};
    Game game = game_by(rules, 1);
    scene_tick(&game, 95);
    clear(&game, 1, NULL);
    scene_tick(&game, 4);
    assert_false(game.won);
    scene_tick(&game, 9);
    assert_true(game.won && game.tick == 100);

    game = game_by(rules, 1);
    while (!game_is_over(&game)) scene_apply(&game, COMMAND_DROP, 1);
    scene_tick(&game, 200);
    assert_false(game.won || game_win(&game, NULL));
}

TEST(paint_follows_the_cubes_and_a_clear_carries_it)
{
    Game game = game_by(tall(), 1);
    Events events;
    drop_cube(&game, NULL);
    clear(&game, 2, &events);
    assert_int_equal(events_find(&events, EVENT_CLEARED)->clear.layers, 6);
    assert_int_equal(paint_grid_at(&events.cleared_paint, (Cell){2, 1, 2}), shape_named("I5"));
    assert_int_equal(paint_grid_at(&events.cleared_paint, (Cell){0, 1, 0}), PAINT_PLAIN);
    assert_int_equal(paint_grid_at(&game.paint, (Cell){2, 0, 2}), shape_named("cube"));
    assert_int_equal(paint_grid_at(&game.paint, (Cell){2, 3, 2}), shape_named("I5"));
    assert_int_equal(paint_grid_at(&game.paint, (Cell){2, 4, 2}), PAINT_PLAIN);
}

static Cells gap_in(const Game *game, int y)
{
    Cells gap = {0};
    for (int n = 0; n < game->rules.well.x * game->rules.well.z; n++) {
        Cell cell = scene_cell(game->rules.well, n), raised = {cell.x, y, cell.z};
        assert_true(gap.count < MAX_CUBES);
        if (grid_filled(&game->grid, raised))
            assert_int_equal(paint_grid_at(&game->paint, raised), PAINT_RUBBLE);
        else
            gap.at[gap.count++] = cell;
    }
    return gap;
}

TEST(starting_rubble_has_one_gap_a_layer_and_leaves_the_pieces_alone)
{
    for (int seed = 0; seed < 300; seed++) {
        Rules rules = seed % 6 < PRESET_COUNT ? rules_preset((Preset)(seed % 6)) : rules_classic();
        Game plain = game_by(rules, (uint64_t)seed);
        rules.rubble.start_layers = 5;
        Game game = game_by(rules, (uint64_t)seed);
        assert_memory_equal(game_seat(&game)->dealer.next, game_seat(&plain)->dealer.next,
                            sizeof game_seat(&plain)->dealer.next);
        assert_int_equal(grid_stack_height(&game.grid), 5);
        Cells below = {0};
        for (int y = 0; y < 5; y++) {
            Cells gap = gap_in(&game, y);
            assert_int_equal(gap.count, rules.well.z > 1 ? 2 : 1);
            Cell span = cell_sub(gap.at[gap.count - 1], gap.at[0]);
            assert_int_equal(cell_dot(span, span), gap.count - 1);
            for (int i = 0; i < gap.count; i++) assert_false(cells_contain(&below, gap.at[i]));
            below = gap;
        }
    }
}

TEST(the_most_gaps_that_any_well_allows_never_meet)
{
    for (int n = 0; n < 64 * 10; n++) {
        Rules rules = scene_rules((Cell){3 + n % 8, 12, 3 + n / 8 % 8}, 0);
        int area = rules.well.x * rules.well.z, gaps = area / CELLS_PER_GAP;
        rules.rubble = (RubbleRules){.start_layers = 6, .start_gaps = gaps};
        Game game = game_by(rules, (uint64_t)n);
        Grid holes = grid_holes(&game.grid);
        assert_int_equal(grid_count_cubes(&game.grid), 6 * (area - 2 * gaps));
        assert_int_equal(grid_count_cubes(&holes), 5 * 2 * gaps);
    }
}

TEST(only_rubble_counts_toward_a_goal_of_rubble)
{
    Rules rules = tall();
    rules.rubble.start_layers = 2;
    rules.goal = (Goal){GOAL_RUBBLE, 2};
    Game game = game_by(rules, 1);
    grid_fill(&game.grid, (Cell){2, 1, 2});
    clear(&game, 3, NULL);
    assert_int_equal(game_progress(&game), 0);
    for (int y = 1; y >= 0; y--) {
        assert_false(game.won);
        give(&game, "cube");
        scene_fill_round_ghost(&game, y);
        drop_cube(&game, NULL);
        assert_int_equal(game_progress(&game), 2 - y);
    }
    assert_true(game.won);
}

static Rules rivalry(void)
{
    Rules rules = tall();
    rules.rubble = (RubbleRules){.attack = {0, 1, 2, 4, 6, 8},
                                 .combo_attack = 1,
                                 .growth_ticks = 1000,
                                 .warning_ticks = 100,
                                 .most_at_once = 3};
    return rules;
}

TEST(incoming_rubble_is_shown_first_and_rises_at_a_lock_that_clears_nothing)
{
    Game game = game_by(rivalry(), 1);
    Events events;
    assert_true(game_receive_rubble(&game, 4, game.tick, &events));
    assert_int_equal(events_find(&events, EVENT_RUBBLE_COMING)->rubble, 4);
    scene_tick(&game, 99);
    drop_cube(&game, &events);
    assert_null(events_find(&events, EVENT_RUBBLE_ROSE));
    scene_tick(&game, 1);
    assert_int_equal(rubble_due(&game.rubble, game.tick), 4);
    assert_int_equal(grid_count_cubes(&game.grid), 1);

    drop_cube(&game, &events);
    assert_int_equal(events_find(&events, EVENT_RUBBLE_ROSE)->rubble, 3);
    assert_int_equal(rubble_pending(&game.rubble), 1);
    assert_int_equal(grid_count_cubes(&game.grid), 2 + 3 * 23);
    assert_int_equal(paint_grid_at(&game.paint, (Cell){2, 4, 2}), shape_named("cube"));
    Cells lowest = gap_in(&game, 0), highest = gap_in(&game, 2);
    assert_true(cells_equal(&lowest, &highest));

    Game plain = game_by(tall(), 1);
    assert_false(game_receive_rubble(&plain, 1, plain.tick, NULL));
}

static void assert_attack(Game *game, int layers, int cancelled, int sent)
{
    Events events;
    clear(game, layers, &events);
    Attack attack = events_find(&events, EVENT_CLEARED)->attack;
    assert_int_equal(attack.cancelled, cancelled);
    assert_int_equal(attack.sent, sent);
    assert_null(events_find(&events, EVENT_RUBBLE_ROSE));
}

TEST(a_clear_cancels_before_it_sends_and_grows_stronger_with_time)
{
    Game game = game_by(rivalry(), 1);
    for (int i = 0; i < MAX_PENDING_ATTACKS + 2; i++)
        assert_true(game_receive_rubble(&game, 1, game.tick, NULL));
    scene_tick(&game, 200);
    assert_attack(&game, 5, 8, 0);
    assert_attack(&game, 3, 2, 4 - 2);
    assert_attack(&game, 1, 0, 1 + 1);
    drop_cube(&game, NULL);
    scene_tick(&game, 2000);
    assert_attack(&game, 1, 0, 1 + 2);
    assert_int_equal(game.rubble.sent, 7);
}

TEST(big_clears_grow_by_the_layer_and_digging_weakens_a_clear)
{
    RubbleRules rules = {.attack = {0, 1, 2, 4, 8}, .big_growth_ticks = 100, .dug_weakness = 2};
    const struct {
        LayerMask cleared;
        int rubble, tick, sent;
    } cases[] = {{0x1, 0, 250, 1}, {0x3, 0, 99, 2}, {0x3, 0, 100, 2 + 1},  {0xF, 0, 250, 8 + 2 * 3},
                 {0x1, 1, 0, 0},   {0x2, 1, 0, 1},  {0xF, 3, 0, 8 - 2 * 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Rubble rubble = {.layers = cases[i].rubble};
        ClearResult result = {.layers = cases[i].cleared};
        assert_int_equal(rubble_after_clear(&rubble, &rules, &result, cases[i].tick).sent,
                         cases[i].sent);
    }
}

TEST(in_overtime_ever_larger_waves_come_from_no_rival)
{
    Rules rules = rivalry();
    rules.rubble.overtime_ticks = 50;
    Game game = game_by(rules, 1);
    scene_tick(&game, 49);
    assert_int_equal(rubble_pending(&game.rubble), 0);
    Events events;
    game_tick(&game, &events);
    assert_int_equal(events_find(&events, EVENT_RUBBLE_COMING)->rubble, 1);
    scene_tick(&game, 2 * OVERTIME_WAVE_TICKS);
    assert_int_equal(rubble_pending(&game.rubble), 1 + 2 + 3);
    assert_int_equal(rubble_due(&game.rubble, game.tick), 1 + 2);
    assert_int_equal(game.rubble.received, 0);
}

TEST(rubble_can_overflow_the_well_but_never_the_grid)
{
    Rules rules = rivalry();
    rules.rubble.warning_ticks = 0;
    rules.rubble.most_at_once = GRID_LAYERS - MAX_HEIGHT;
    for (int height = 22; height <= 24; height++) {
        Game game = game_by(rules, 1);
        grid_fill(&game.grid, (Cell){2, height - 1, 2});
        assert_true(game_receive_rubble(&game, MAX_ATTACK_LAYERS, game.tick, NULL));
        drop_cube(&game, NULL);
        assert_true(game_is_over(&game) && !game.won);
        assert_int_equal(grid_count_cubes(&game.grid), 2 + (height < 24 ? 8 * 23 : 0));
    }
}

TEST(every_piece_can_fill_the_gap_of_an_open_layer_of_rubble)
{
    Rules rules = tall();
    rules.rubble.start_layers = 1;
    for (int seed = 0; seed < 10; seed++) {
        Game game = game_by(rules, (uint64_t)seed);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            if (!shape_in_set(shape, SET_TETRA) && !shape_in_set(shape, SET_FLAT)) continue;
            bool enters = false;
            for (int n = 0; n < ORIENTATION_COUNT * 25 && !enters; n++) {
                Piece piece = scene_piece(shape, n / 25, (Cell){n % 5, 9, n / 5 % 5});
                Cells cells = piece_cells(&piece);
                enters = grid_fits(&game.grid, &cells, (Cell){0, 0, 0}) &&
                         grid_drop_distance(&game.grid, &cells) == 9;
            }
            assert_true(enters);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_of_layers_is_won_at_the_lock_and_keeps_splits),
        cmocka_unit_test(a_goal_of_time_ends_on_its_tick_even_in_a_clear),
        cmocka_unit_test(paint_follows_the_cubes_and_a_clear_carries_it),
        cmocka_unit_test(starting_rubble_has_one_gap_a_layer_and_leaves_the_pieces_alone),
        cmocka_unit_test(the_most_gaps_that_any_well_allows_never_meet),
        cmocka_unit_test(only_rubble_counts_toward_a_goal_of_rubble),
        cmocka_unit_test(incoming_rubble_is_shown_first_and_rises_at_a_lock_that_clears_nothing),
        cmocka_unit_test(a_clear_cancels_before_it_sends_and_grows_stronger_with_time),
        cmocka_unit_test(big_clears_grow_by_the_layer_and_digging_weakens_a_clear),
        cmocka_unit_test(in_overtime_ever_larger_waves_come_from_no_rival),
        cmocka_unit_test(rubble_can_overflow_the_well_but_never_the_grid),
        cmocka_unit_test(every_piece_can_fill_the_gap_of_an_open_layer_of_rubble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

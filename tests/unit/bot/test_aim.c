/* The pointer's paths, against the reference search. */
#include "check.h"
#include "well/bot/help/aim.h"

static Game cluttered_game(uint64_t seed, int level)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.set = SET_EXTENDED;
    rules.start_level = level;
    Game game;
    game_init(&game, &rules, seed);
    Rng rng = {seed};
    for (int i = 0; i < 25 * 4; i++)
        if (rng_below(&rng, 100) < 25) grid_fill(&game.grid, (Cell){i % 5, i / 25, i / 5 % 5});
    return game;
}

static Cells landing_after(Game game, const Path *path)
{
    for (int i = 0; i < path->count; i++) assert_true(game_apply(&game, path->at[i], NULL));
    assert_int_equal(game.scoring.pieces, 0);
    return game_ghost(&game);
}

TEST(a_cell_is_tucked_into_exactly_if_some_path_leads_there_and_by_a_shortest_one)
{
    int tucks = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Game game = cluttered_game(seed, 0);
        VisibleState visible = visible_state_of(&game);
        Placements all;
        placements_find(&all, &visible, NULL);
        for (int n = 0; n < 25 * 3; n++) {
            Cell cell = {n % 5, n / 25, n / 5 % 5};
            bool possible = false;
            for (int i = 0; i < all.count; i++) possible |= cells_contain(&all.at[i].cells, cell);
            Path path;
            assert_int_equal(aim_tuck(&game, cell, &path), possible);
            if (!possible) continue;
            Cells landing = landing_after(game, &path);
            Path shortest;
            placements_path(&all, placements_index(&all, &landing), &shortest);
            assert_true(cells_contain(&landing, cell));
            assert_int_equal(path.count, shortest.count - 1);
            tucks++;
        }
        placements_free(&all);
    }
    assert_true(tucks > 100);
}

TEST(among_cubes_each_landing_keeps_a_spot_to_point_at)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Game game = cluttered_game(seed, 0);
        VisibleState visible = visible_state_of(&game);
        Placements all;
        placements_find(&all, &visible,
                        &(PlacementLimits){.radius = 40, .longest = 40, .no_turns = true});
        assert_true(all.count > 1);
        for (const Placement *goal = all.at; goal < all.at + all.count; goal++) {
            bool there = false;
            for (int i = 0; i < 9 * goal->cells.count && !there; i++) {
                Path path;
                aim_at_column(&game, goal->cells.at[i / 9],
                              (Cell){8 * (i % 3 - 1), 0, 8 * (i / 3 % 3 - 1)}, &path);
                Cells landing = landing_after(game, &path);
                there = cells_equal(&landing, &goal->cells);
            }
            assert_true(there);
        }
        placements_free(&all);
    }
}

TEST(no_path_locks_a_piece_that_is_down_among_the_cubes)
{
    int steps = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Game game = cluttered_game(seed, 1);
        while (game_apply(&game, COMMAND_DOWN, NULL)) continue;
        game.seats[0].lock.restarts = (int)(seed % 4);
        Orientation orientation = orientation_from_index((int)(seed % ORIENTATION_COUNT));
        Path paths[3];
        aim_at_column(&game, (Cell){0, 0, 4}, (Cell){0, 0, 0}, &paths[0]);
        aim_turn(&game, &orientation, &paths[1]);
        aim_tuck(&game, (Cell){4, 3, 0}, &paths[2]);
        for (int i = 0; i < 3; steps += paths[i++].count) landing_after(game, &paths[i]);
    }
    assert_true(steps > 50);
}

TEST(at_the_end_of_master_a_path_leads_where_it_says_and_locks_nothing)
{
    int covered = 0;
    int tucked = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        Game game = cluttered_game(seed, MAX_LEVEL);
        game.rules.fall_micros[MAX_LEVEL] = 0;
        game.rules.endgame = rules_master().endgame;
        assert_true(game_replace_piece(&game, game_seat(&game)->piece.shape, NULL));
        Cell cell = {(int)seed % 5, 3, (int)seed / 5 % 5};
        Path path;
        bool covers = aim_at_column(&game, cell, (Cell){0, 0, 0}, &path);
        Cells landing = landing_after(game, &path);
        assert_int_equal(aim_covers(&landing, cell), covers);
        covered += covers;
        if (!aim_tuck(&game, cell, &path)) continue;
        landing = landing_after(game, &path);
        assert_true(cells_contain(&landing, cell));
        tucked++;
    }
    assert_true(covered > 20 && tucked > 10);
}

TEST(the_tray_offers_every_orientation_of_every_shape_in_two_choices)
{
    for (int n = 0; n < SHAPE_COUNT * ORIENTATION_COUNT; n++) {
        Piece piece = piece_spawn(n % SHAPE_COUNT, (Cell){5, 12, 5});
        Orientation wanted = orientation_from_index(n / SHAPE_COUNT);
        Cells goal = aim_cells(&piece, &wanted);
        Orientation lies[MAX_LIES];
        int ways = 0;
        for (int lie = aim_lies(&piece, lies) - 1; lie >= 0; lie--) {
            Orientation spins[1 + MAX_SPINS] = {piece.pose.orientation = lies[lie]};
            for (int spin = aim_spins(&piece, spins + 1); spin >= 0; spin--) {
                Cells cells = aim_cells(&piece, &spins[spin]);
                ways += aim_same_lie(&cells, &goal);
            }
        }
        assert_int_equal(ways, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_cell_is_tucked_into_exactly_if_some_path_leads_there_and_by_a_shortest_one),
        cmocka_unit_test(among_cubes_each_landing_keeps_a_spot_to_point_at),
        cmocka_unit_test(no_path_locks_a_piece_that_is_down_among_the_cubes),
        cmocka_unit_test(at_the_end_of_master_a_path_leads_where_it_says_and_locks_nothing),
        cmocka_unit_test(the_tray_offers_every_orientation_of_every_shape_in_two_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

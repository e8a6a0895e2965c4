/* The fast search against the reference. */
#include "check.h"
#include "well/bot/search/reach.h"
#include "well/bot/search/route.h"
#include "wells.h"

static BodyCache bodies;
static Reach reach;
static Landings landings;
static Route route;

/* Uses small slices, so that resuming is tested too. */
enum { SLICE = 50 };

/* Returns false if the route has no path from the piece's pose. */
static bool route_path(const Game *game, const Body *body, Path *path)
{
    VisibleState visible = visible_state_of(game);
    Piece piece = game_seat(game)->piece;
    while (!route_extend(&route, body_pack_pose(body, &piece.pose), &(NodeCount){SLICE})) continue;
    Command command = COMMAND_DOWN;
    for (path->count = 0; command != COMMAND_DROP; path->at[path->count++] = command) {
        if (!route_command(&route, body_pack_pose(body, &piece.pose), &command)) return false;
        if (command != COMMAND_DROP)
            assert_int_equal(visible_state_step(&visible, &piece, &visible.lock, command),
                             STEP_TAKEN);
    }
    return true;
}

/* Returns how many of the landings no straight drop from above the stack reaches. */
static int check_well(const Game *game, Rng *rng)
{
    Placements reference = placements_of(game);
    const Body *body = body_cached(&bodies, game_seat(game)->piece.shape, game->rules.well);
    Bitboard stack;
    bitboard_from_grid(&stack, &game->grid);
    reach.space.sinks = route.space.sinks =
        rules_gravity_is_instant(&game->rules, game->scoring.level);
    reach_begin(&reach, body, &stack, body_pack_pose(body, &game_seat(game)->piece.pose));
    while (!reach_flood(&reach, &(NodeCount){SLICE})) continue;
    reach_landings(&reach, &landings);

    int count = 0;
    int tucks = 0;
    for (LandingIterator iterator = {0}; landings_next(&landings, body, &iterator); count++) {
        Cells cells = body_cells(body, iterator.pose);
        int index = placements_index(&reference, &cells);
        assert_int_not_equal(index, -1);
        tucks += ~reach.space.fits[body_lane(body, iterator.pose)] >> iterator.pose.y != 0;
        if (rng_below(rng, reference.count) >= 4) continue;

        Path shortest;
        Path routed;
        placements_path(&reference, index, &shortest);
        route_begin(&route, body, &stack, iterator.pose);
        assert_true(route_path(game, body, &routed));
        assert_int_equal(routed.count, shortest.count);
        assert_path_locks(*game, &routed, &cells);
    }
    assert_int_equal(count, reference.count);
    placements_free(&reference);
    return tucks;
}

static void check_wells(int count, int least_side, int most_side, int most_height)
{
    Rng rng = {(uint64_t)count};
    int tucks = 0;
    for (int i = 0; i < count; i++) {
        int sides = most_side - least_side + 1;
        int width = least_side + rng_below(&rng, sides);
        int depth = least_side + rng_below(&rng, sides);
        int height = MIN_HEIGHT + rng_below(&rng, most_height - MIN_HEIGHT + 1);
        Rules rules = untimed_rules(width, depth, height, SET_EXTENDED);
        Game game = cluttered_game(&rules, &rng);
        tucks += check_well(&game, &rng);
    }
    assert_true(tucks > count);
}

TEST(agrees_in_narrow_wells)
{
    check_wells(2000, 3, 4, 7);
}

TEST(agrees_in_middling_wells)
{
    check_wells(100, 3, 6, 12);
}

TEST(agrees_in_the_largest_wells)
{
    check_wells(5, 8, MAX_SIDE, MAX_HEIGHT);
}

TEST(agrees_on_the_upright_pieces_and_their_kicks)
{
    Rng rng = {5};
    int tucks = 0;
    for (int i = 0; i < 2000; i++) {
        Rules rules = untimed_rules(4 + i % 7, 1, MIN_HEIGHT + rng_below(&rng, 21), SET_CLASSIC);
        Game game = cluttered_game(&rules, &rng);
        tucks += check_well(&game, &rng);
    }
    assert_true(tucks > 500);
}

/* With restarts to spare, since the fast search ignores them. */
TEST(agrees_at_instant_gravity)
{
    Rng rng = {6};
    int tucks = 0;
    for (int i = 0; i < 300; i++) {
        Rules rules = untimed_rules(3 + i % 3, 5, 8, SET_EXTENDED);
        Game game = cluttered_game(&rules, &rng);
        game.scoring.level = 1;
        game.rules.fall_micros[1] = 0;
        game.rules.lock_restarts = 1000;
        assert_true(game_replace_piece(&game, game_seat(&game)->piece.shape, NULL));
        tucks += check_well(&game, &rng);
    }
    assert_true(tucks > 300);
}

TEST(agrees_at_the_rim_of_the_tallest_well)
{
    Rng rng = {4};
    for (int i = 0; i < 100; i++) {
        Rules rules = untimed_rules(5, 5, MAX_HEIGHT, SET_EXTENDED);
        Game game;
        game_init(&game, &rules, rng_next(&rng));
        fill_box(&game, (Cell){0, MAX_HEIGHT - 3, 0}, (Cell){4, MAX_HEIGHT - 3, 4});
        for (int cube = 0; cube < 40; cube++) {
            Cell cell = {rng_below(&rng, 5), MAX_HEIGHT - 1 - cube % 2, cube % 5};
            game_fill(&game, cell, NULL);
        }
        check_well(&game, &rng);
    }
}

TEST(a_route_says_when_the_piece_has_fallen_past_the_way_in)
{
    Rules rules = untimed_rules(3, 3, 6, SET_FLAT);
    Game game = game_with(&rules, "cube");
    fill_box(&game, (Cell){0, 0, 0}, (Cell){0, 2, 2});
    const Body *body = body_cached(&bodies, game_seat(&game)->piece.shape, rules.well);
    Bitboard stack;
    bitboard_from_grid(&stack, &game.grid);
    route.space.sinks = false;
    route_begin(&route, body, &stack, (PackedPose){.y = 3});

    Path path;
    for (int y = 6; y >= 0; y--, game_apply(&game, COMMAND_DOWN, NULL))
        assert_int_equal(route_path(&game, body, &path), y >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_in_narrow_wells),
        cmocka_unit_test(agrees_in_middling_wells),
        cmocka_unit_test(agrees_in_the_largest_wells),
        cmocka_unit_test(agrees_on_the_upright_pieces_and_their_kicks),
        cmocka_unit_test(agrees_at_instant_gravity),
        cmocka_unit_test(agrees_at_the_rim_of_the_tallest_well),
        cmocka_unit_test(a_route_says_when_the_piece_has_fallen_past_the_way_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The reference search against the game itself. */
#include "check.h"
#include "wells.h"

static void check_paths(const Game *game, const Placements *placements)
{
    for (int i = 0; i < placements->count; i++) {
        Path path;
        placements_path(placements, i, &path);
        assert_path_locks(*game, &path, &placements->at[i].cells);
        assert_int_equal(placements_index(placements, &placements->at[i].cells), i);
    }
}

TEST(an_empty_well_has_the_placements_that_can_be_counted)
{
    /* In 5x5: an I lies in 2 * 2 * 5 places and stands in 25; an O lies in 16 and stands in
     * 2 * 4 * 5; a T lies in 4 * 3 * 4, and stands in 4 * 3 * 5 and 4 * 4 * 5. */
    const struct {
        const char *name;
        int count;
    } CASES[] = {{"cube", 25}, {"I", 45}, {"O", 56}, {"T", 188}};
    Rules rules = untimed_rules(5, 5, 12, SET_EXTENDED);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Game game = game_with(&rules, CASES[i].name);
        Placements placements = placements_of(&game);
        assert_int_equal(placements.count, CASES[i].count);
        check_paths(&game, &placements);
        placements_free(&placements);
    }
}

TEST(a_piece_slides_under_an_overhang_but_not_into_a_sealed_cave)
{
    Rules rules = untimed_rules(3, 3, 4, SET_FLAT);
    Game game = game_with(&rules, "cube");
    const Cells cave = {1, {{0, 0, 0}}};
    fill_box(&game, (Cell){0, 1, 0}, (Cell){0, 1, 0});
    fill_box(&game, (Cell){0, 0, 1}, (Cell){0, 0, 1});

    Placements placements = placements_of(&game);
    Path path;
    placements_path(&placements, placements_index(&placements, &cave), &path);
    assert_int_equal(path.count, 7); /* one move, four down, one move, and the drop */
    placements_free(&placements);

    fill_box(&game, (Cell){1, 0, 0}, (Cell){1, 0, 0});
    placements = placements_of(&game);
    assert_int_equal(placements_index(&placements, &cave), -1);
    placements_free(&placements);
}

TEST(the_last_restart_bounds_the_reach)
{
    Rules rules = untimed_rules(9, 9, 4, SET_FLAT);
    rules.start_level = 1;
    Game game = game_with(&rules, "cube");
    while (game_apply(&game, COMMAND_DOWN, NULL)) continue;
    while (game_seat(&game)->lock.restarts > 1) game_apply(&game, COMMAND_TURN_POS_Y, NULL);

    /* One move spends the restart, and the second locks: a diamond of radius 2. */
    Placements placements = placements_of(&game);
    assert_int_equal(placements.count, 13);
    check_paths(&game, &placements);
    placements_free(&placements);
}

/* Wherever random commands lock the piece must be listed, by a path no longer than theirs. */
static void check_by_random_play(const Game *start, const Placements *placements, Rng *rng)
{
    Game game = *start;
    Events events = {0};
    int steps = 0;
    for (int tries = rng_below(rng, 40); game.scoring.pieces == 0; tries--) {
        Command command = tries > 0 ? (Command)rng_below(rng, COMMAND_DROP) : COMMAND_DROP;
        steps += game_apply(&game, command, &events) && command != COMMAND_DROP;
    }
    const Event *locked = events.at;
    while (locked->kind != EVENT_LOCKED) locked++;
    Cells cells = piece_cells(&locked->piece);
    int index = placements_index(placements, &cells);
    assert_int_not_equal(index, -1);
    Path path;
    placements_path(placements, index, &path);
    assert_true(path.count - (path.at[path.count - 1] == COMMAND_DROP) <= steps);
}

TEST(it_agrees_with_the_game_when_restarts_are_few)
{
    Rng rng = {3};
    for (int i = 0; i < 200; i++) {
        Rules rules = untimed_rules(3 + i % 2, 4, 5, SET_EXTENDED);
        rules.start_level = 1;
        rules.lock_restarts = i % 5;
        Game game = cluttered_game(&rules, &rng);
        Placements placements = placements_of(&game);
        check_paths(&game, &placements);
        for (int play = 0; play < 50; play++) check_by_random_play(&game, &placements, &rng);
        placements_free(&placements);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_well_has_the_placements_that_can_be_counted),
        cmocka_unit_test(a_piece_slides_under_an_overhang_but_not_into_a_sealed_cave),
        cmocka_unit_test(the_last_restart_bounds_the_reach),
        cmocka_unit_test(it_agrees_with_the_game_when_restarts_are_few),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the bot decides. */
#include "check.h"
#include "well/bot/navigator.h"
#include "wells.h"

static Navigator navigator;

static Path decide(const Game *game, Skill skill, uint64_t seed)
{
    navigator_reset(&navigator, skill, seed);
    VisibleState visible = visible_state_of(game);
    Path path;
    navigator_decide(&navigator, &visible, &path);
    return path;
}

static void assert_same_path(const Path *a, const Path *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->at, b->at, (size_t)a->count * sizeof *a->at);
}

static int pieces_played(const Rules *rules, Skill skill, uint64_t seed, int most)
{
    Game game;
    game_init(&game, rules, seed);
    navigator_reset(&navigator, skill, seed);
    while (!game_is_over(&game) && game.scoring.pieces < most)
        navigator_play_piece(&navigator, &game);
    return game.scoring.pieces;
}

TEST(every_decision_can_be_played_however_few_restarts_are_left)
{
    Rng rng = {1};
    for (int i = 0; i < 1200; i++) {
        Rules rules = untimed_rules(3 + i % 3, 3 + i % 2, 4 + i % 5, SET_EXTENDED);
        rules.start_level = 1;
        rules.lock_restarts = rng_below(&rng, 4);
        rules.preview = rng_below(&rng, 3);
        Game game = cluttered_game(&rules, &rng);
        Path path = decide(&game, (Skill)rng_below(&rng, SKILL_COUNT), 1);
        assert_path_locks(game, &path, &navigator.target);
    }
}

TEST(the_generator_and_hidden_previews_change_no_decision)
{
    for (int preview = 0; preview <= MAX_PREVIEW; preview++) {
        Rules rules = untimed_rules(3 + preview % 2, 3, 12, SET_EXTENDED);
        rules.preview = preview;
        Game game;
        game_init(&game, &rules, 5);
        for (int i = 0; i < 40 && game_has_piece(&game); i++) {
            Game other = game;
            other.seats[0].dealer = dealer_new(&rules, (uint64_t)i + 100, 0);
            for (int shown = 0; shown < preview; shown++)
                other.seats[0].dealer.next[shown] = game_seat(&game)->dealer.next[shown];
            Path path = decide(&game, SKILL_BEST, 1);
            Path other_path = decide(&other, SKILL_BEST, 1);
            assert_same_path(&path, &other_path);
            navigator_play_piece(&navigator, &game);
        }
    }
}

TEST(a_shown_preview_does_change_decisions)
{
    Rules rules = untimed_rules(3, 3, 12, SET_EXTENDED);
    rules.hold = false;
    Game game = game_with(&rules, "L");
    decide(&game, SKILL_BEST, 1);
    Cells first = navigator.target;
    int changed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        game.seats[0].dealer = dealer_new(&rules, seed, 0);
        decide(&game, SKILL_BEST, 1);
        changed += !cells_equal(&first, &navigator.target);
    }
    assert_true(changed > 0);
}

TEST(slices_stay_within_their_nodes_and_change_no_decision)
{
    enum { SLICE = 1000, LARGEST_STEP = NODES_PER_SLICE / 3 };
    Rng rng = {2};
    for (int i = 0; i < 12; i++) {
        Rules rules = untimed_rules(i % 2 ? MAX_SIDE : 3, i % 2 ? MAX_SIDE : 3, 24, SET_EXTENDED);
        Game game = cluttered_game(&rules, &rng);
        Path whole = decide(&game, SKILL_BEST, 1);

        navigator_reset(&navigator, SKILL_BEST, 1);
        VisibleState visible = visible_state_of(&game);
        Path sliced;
        int slices = 0;
        for (bool ready = false; !ready; slices++) {
            NodeCount budget = SLICE;
            ready = navigator_follow_or_replan(&navigator, &visible, &budget, &sliced);
            assert_true(budget > -LARGEST_STEP);
        }
        assert_true(slices > 1);
        assert_same_path(&whole, &sliced);
    }
}

static bool survives(Game game, const Path *path)
{
    for (int i = 0; i < path->count; i++) game_apply(&game, path->at[i], NULL);
    return grid_stack_height(&game.grid) <= game.rules.well.y;
}

TEST(it_loses_only_when_every_placement_does)
{
    Rng rng = {4};
    int losses = 0;
    for (int i = 0; i < 200; i++) {
        Rules rules = untimed_rules(3 + i % 2, 3, 4, SET_EXTENDED);
        rules.hold = false;
        Game game;
        game_init(&game, &rules, rng_next(&rng));
        navigator_reset(&navigator, SKILL_RANDOM, (uint64_t)i);
        Game last = game;
        for (; !game_is_over(&game); navigator_play_piece(&navigator, &game)) last = game;

        Path path = decide(&last, SKILL_BEST, 1);
        if (survives(last, &path)) continue;
        losses++;
        Placements placements = placements_of(&last);
        for (int p = 0; p < placements.count; p++) {
            placements_path(&placements, p, &path);
            assert_false(survives(last, &path));
        }
        placements_free(&placements);
    }
    assert_in_range(losses, 1, 199);
}

TEST(it_fills_the_gap_under_an_overhang)
{
    Rules rules = untimed_rules(4, 4, 8, SET_FLAT);
    rules.preview = 0;
    Game game = game_with(&rules, "domino");
    fill_box(&game, (Cell){0, 0, 1}, (Cell){3, 0, 3});
    fill_box(&game, (Cell){3, 0, 0}, (Cell){3, 0, 0});
    fill_box(&game, (Cell){0, 1, 0}, (Cell){0, 1, 0});
    decide(&game, SKILL_BEST, 1);
    assert_true(cells_contain(&navigator.target, (Cell){0, 0, 0}));
}

TEST(the_random_skill_is_uniform_over_distinct_placements)
{
    enum { EACH = 200, PLACEMENTS = 21 }; /* a domino lies in 12 places, and stands in 9 */
    Rules rules = untimed_rules(3, 3, 5, SET_FLAT);
    Game game = game_with(&rules, "domino");
    Placements placements = placements_of(&game);
    assert_int_equal(placements.count, PLACEMENTS);
    int counts[PLACEMENTS] = {0};
    for (uint64_t seed = 0; seed < EACH * PLACEMENTS; seed++) {
        decide(&game, SKILL_RANDOM, seed);
        int index = placements_index(&placements, &navigator.target);
        assert_in_range(index, 0, PLACEMENTS - 1);
        counts[index]++;
    }
    for (int i = 0; i < PLACEMENTS; i++) assert_in_range(counts[i], EACH - 55, EACH + 55);
    placements_free(&placements);
}

static void assert_outlasts(const Rules *rules, Skill stronger, Skill weaker)
{
    int more = 0;
    int fewer = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        more += pieces_played(rules, stronger, seed, 400);
        fewer += pieces_played(rules, weaker, seed, 400);
    }
    assert_true(more > fewer * 3 / 2);
}

/* With no clock, `expert` chooses as well as `best`. They differ in form and in speed. */
TEST(each_skill_outlasts_the_one_below)
{
    Rules rules = untimed_rules(4, 4, 6, SET_TETRA);
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++)
        assert_outlasts(&rules, skill, (Skill)int_min((int)skill - 1, SKILL_MEDIUM));
    rules.set = SET_EXTENDED;
    rules.well.y = 4;
    assert_outlasts(&rules, SKILL_EXPERT, SKILL_HARD);
    assert_outlasts(&rules, SKILL_BEST, SKILL_HARD);
}

/* Far below the measured means, but more than untuned or misread weights could reach. */
TEST(the_networks_play_well)
{
    const struct {
        PieceSet set;
        int height, mean;
    } CASES[] = {{SET_BASIC, 5, 800}, {SET_EXTENDED, 17, 150}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Rules rules = untimed_rules(3, 3, CASES[i].height, CASES[i].set);
        rules.preview = 0;
        rules.hold = false;
        int total = 0;
        for (uint64_t seed = 0; seed < 10; seed++)
            total += pieces_played(&rules, SKILL_BEST, seed, 1000);
        assert_true(total > 10 * CASES[i].mean);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_decision_can_be_played_however_few_restarts_are_left),
        cmocka_unit_test(the_generator_and_hidden_previews_change_no_decision),
        cmocka_unit_test(a_shown_preview_does_change_decisions),
        cmocka_unit_test(slices_stay_within_their_nodes_and_change_no_decision),
        cmocka_unit_test(it_loses_only_when_every_placement_does),
        cmocka_unit_test(it_fills_the_gap_under_an_overhang),
        cmocka_unit_test(the_random_skill_is_uniform_over_distinct_placements),
        cmocka_unit_test(each_skill_outlasts_the_one_below),
        cmocka_unit_test(the_networks_play_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "check.h"
#include "well/bot/help/coach.h"
#include "well/bot/navigator.h"
#include "wells.h"

#include <stdlib.h>

static Remark review_drop(const Game *game)
{
    Cells ghost = piece_ghost(&game_seat(game)->piece, &game->grid);
    return coach_review(game, &ghost);
}

TEST(it_names_a_hole_a_missed_clear_and_an_overflow)
{
    Rules rules = untimed_rules(4, 4, 6, SET_TETRA);
    Game game = game_with(&rules, "O");
    assert_int_equal(review_drop(&game).reason, COACH_NO_REMARK);
    fill_box(&game, (Cell){1, 0, 1}, (Cell){1, 0, 1});
    assert_int_equal(review_drop(&game).reason, COACH_HOLES);
    fill_box(&game, (Cell){1, 1, 1}, (Cell){1, 5, 1});
    assert_int_equal(review_drop(&game).reason, COACH_OVERFLOW);

    game = game_with(&rules, "I");
    fill_box(&game, (Cell){0, 0, 0}, (Cell){3, 3, 2});
    fill_box(&game, (Cell){0, 0, 3}, (Cell){2, 3, 3});
    Remark remark = review_drop(&game);
    assert_int_equal(remark.reason, COACH_CLEAR);
    assert_true(
        cells_equal(&remark.better, &(Cells){4, {{3, 0, 3}, {3, 1, 3}, {3, 2, 3}, {3, 3, 3}}}));
}

/* Counts the remarks on 1,000 placements by that skill. Each suggestion must be reachable, and must
 * itself draw no remark. */
static int count_remarks(const Rules *rules, Skill skill)
{
    Navigator *navigator = navigator_new(skill, 1);
    Game game = {.seats[0].phase = PHASE_OVER};
    int remarks = 0;
    for (int n = 0; n < 1000; n++) {
        if (game_is_over(&game)) game_init(&game, rules, (uint64_t)n);
        VisibleState visible = visible_state_of(&game);
        Path path;
        navigator_decide(navigator, &visible, &path);
        if (path.at[0] == COMMAND_HOLD) game_apply(&game, COMMAND_HOLD, NULL);
        Remark remark = coach_review(&game, &navigator->target);
        if (remark.reason != COACH_NO_REMARK && remarks++ % 20 == 0) {
            Placements placements = placements_of(&game);
            assert_int_not_equal(placements_index(&placements, &remark.better), -1);
            placements_free(&placements);
            assert_int_equal(coach_review(&game, &remark.better).reason, COACH_NO_REMARK);
        }
        for (int i = 0; i < path.count; i++) game_apply(&game, path.at[i], NULL);
        while (game_seat(&game)->phase == PHASE_CLEARING) game_tick(&game, NULL);
    }
    free(navigator);
    print_message("%s, %s: %d remarks\n", PIECE_SET_NAMES[rules->set], SKILL_NAMES[skill], remarks);
    return remarks;
}

TEST(it_seldom_corrects_good_play_and_mostly_corrects_aimless_play)
{
    Rules all[] = {rules_preset(PRESET_STANDARD), rules_preset(PRESET_NARROW), rules_classic()};
    for (Rules *rules = all; rules < all + 3; rules++) {
        rules->start_level = 0;
        assert_in_range(count_remarks(rules, SKILL_BEST), 0, 50);
        assert_in_range(count_remarks(rules, SKILL_RANDOM), 500, 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_a_hole_a_missed_clear_and_an_overflow),
        cmocka_unit_test(it_seldom_corrects_good_play_and_mostly_corrects_aimless_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "check.h"
#include "match/match.h"
#include "match/modes/grades.h"
#include "player.h"
#include "resumed.h"

TEST(a_score_has_a_grade_and_one_to_aim_for)
{
    assert_string_equal(grade_of(0)->name, "Sand");
    for (int i = 1; i < GRADE_COUNT; i++) {
        assert_ptr_equal(grade_of(GRADES[i].score), &GRADES[i]);
        assert_ptr_equal(grade_of(GRADES[i].score - 1), &GRADES[i - 1]);
        assert_ptr_equal(grade_after(GRADES[i].score - 1), &GRADES[i]);
    }
    assert_null(grade_after(INT64_MAX));
}

TEST(only_master_has_grades)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Setup setup = mode_setup(mode, &rules, 1, 0);
        assert_int_equal(grades_apply(&setup), mode == MODE_MASTER);
    }
}

/* The median scores of docs/contributing/figures.md. Stored scores must keep the grades that they
 * earned. */
TEST(the_measured_scores_have_their_grades)
{
    assert_string_equal(grade_of(514000)->name, "Marble");
    assert_string_equal(grade_of(1134000)->name, "Granite");
    assert_string_equal(grade_of(2267000)->name, "Topaz");
    assert_string_equal(grade_of(2520000)->name, "Ruby");
    assert_string_equal(grade_of(2775000)->name, "Diamond");
}

/* Returns the index of the grade that a bot earns. Its game also has to replay. */
static int grade_earned(uint64_t seed, BotAim aim, int pace, bool finishes)
{
    static Match match;
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(&match, &(MatchPlan){mode_setup(MODE_MASTER, &rules, seed, 0),
                                     {controller_of_skill(SKILL_BEST)},
                                     {aim}});
    bot_set_pace(match.players[0].bot, pace);
    while (!match_ended(&match)) match_tick(&match);
    int grade = (int)(grade_of(match.games[0]->scoring.score) - GRADES);
    assert_int_equal(match.games[0]->won, finishes);
    assert_replays(&match.wells[0], finishes ? ENDING_GOAL : ENDING_OVER);
    match_free(&match);
    return grade;
}

TEST(a_slow_player_does_not_finish_and_the_top_takes_speed_and_big_clears)
{
    enum { TOP = GRADE_COUNT - 1 };
    for (uint64_t seed = 1; seed <= 3; seed++) {
        int slow_and_safe = grade_earned(seed, BOT_AIM_SURVIVE, 50, false);
        assert_in_range(slow_and_safe, 1, TOP - 1);
        int slow = grade_earned(seed, BOT_AIM_SCORE, 50, false);
        assert_in_range(slow, slow_and_safe + 1, TOP - 1);
        /* Neither big clears at a fair pace nor speed alone reaches the top. */
        assert_in_range(grade_earned(seed, BOT_AIM_SCORE, 125, true), slow + 1, TOP - 1);
        assert_in_range(grade_earned(seed, BOT_AIM_SURVIVE, 300, true), slow + 1, TOP - 1);
        assert_int_equal(grade_earned(seed, BOT_AIM_SCORE, 150, true), TOP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_has_a_grade_and_one_to_aim_for),
        cmocka_unit_test(only_master_has_grades),
        cmocka_unit_test(the_measured_scores_have_their_grades),
        cmocka_unit_test(a_slow_player_does_not_finish_and_the_top_takes_speed_and_big_clears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

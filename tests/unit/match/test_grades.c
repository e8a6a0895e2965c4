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

/* The game also has to replay. */
static void assert_grade(BotAim aim, int pace, const char *grade, bool won)
{
    static Match match;
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(&match, &(MatchPlan){mode_setup(MODE_MASTER, &rules, 1, 0),
                                     {controller_of_skill(SKILL_BEST)},
                                     {aim}});
    bot_set_pace(match.players[0].bot, pace);
    while (!match_ended(&match)) match_tick(&match);
    assert_string_equal(grade_of(match.games[0]->scoring.score)->name, grade);
    assert_int_equal(match.games[0]->won, won);
    assert_replays(&match.wells[0], won ? ENDING_GOAL : ENDING_OVER);
    match_free(&match);
}

TEST(a_slow_player_does_not_finish_and_the_top_takes_speed_and_big_clears)
{
    assert_grade(BOT_AIM_SURVIVE, 50, "Marble", false);
    assert_grade(BOT_AIM_SCORE, 50, "Granite", false);
    assert_grade(BOT_AIM_SCORE, 125, "Ruby", true);
    assert_grade(BOT_AIM_SCORE, 150, "Diamond", true);
    assert_grade(BOT_AIM_SURVIVE, 300, "Topaz", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_has_a_grade_and_one_to_aim_for),
        cmocka_unit_test(only_master_has_grades),
        cmocka_unit_test(a_slow_player_does_not_finish_and_the_top_takes_speed_and_big_clears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

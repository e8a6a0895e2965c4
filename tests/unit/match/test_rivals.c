/* The skills as rivals in Versus. */
#include "check.h"
#include "match/match.h"

static Match match;

TEST(stored_numbers_keep_their_skills_and_the_strong_ones_attack)
{
    static const Controller STORED[SKILL_COUNT] = {1, 2, 3, 5, 6, 4};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        assert_int_equal(controller_of_skill(skill), STORED[skill]);
        assert_int_equal(controller_skill(STORED[skill]), skill);
        assert_int_equal(players_rival_aim(STORED[skill]),
                         STORED[skill] > 3 ? BOT_AIM_SCORE : BOT_AIM_SURVIVE);
    }
    assert_int_equal(controller_skill(7), SKILL_BEST);
    assert_int_equal(players_rival_aim(PERSON), BOT_AIM_SURVIVE);
}

TEST(form_varies_below_the_top_and_the_best_has_none)
{
    int slowest = 0;
    int fastest = 100;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        int ticks = skill_form(SKILL_MEDIUM, seed).command_ticks;
        slowest = int_max(slowest, ticks);
        fastest = int_min(fastest, ticks);
        SkillTraits best = skill_form(SKILL_BEST, seed);
        assert_true(best.mistake_percent == 0 && best.reaction_ticks == 8 &&
                    best.command_ticks == 6);
    }
    assert_int_equal(fastest, 11);
    assert_int_equal(slowest, 17);
}

TEST(both_sides_figures_are_over_the_whole_round_and_the_same_in_its_replay)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    for (int wait = 1; wait <= 40; wait++) {
        match_start(&match, &(MatchPlan){mode_setup(MODE_VERSUS, &rules, 1, 0),
                                         {PERSON, controller_of_skill(SKILL_BEST)}});
        match_apply(&match, 21, 0, well_command(COMMAND_DROP));
        while (match.tick < 500) match_tick(&match);
        assert_float_equal(figures_pieces_a_second(match.figures[0]), 0.12, 0.001);
        while (!match_ended(&match))
            match_apply(&match, match.tick + wait, 0, well_command(COMMAND_DROP));
        Playback replay;
        assert_int_equal(playback_open_recorded(&replay, match.recording).kind, ERROR_NONE);
        playback_seek(&replay, replay.length);
        assert_memory_equal(match.figures[0], &replay.cursor.wells[0].stats.figures,
                            sizeof(Figures));
        assert_memory_equal(match.figures[1], &replay.cursor.wells[1].stats.figures,
                            sizeof(Figures));
        playback_free(&replay);
    }
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_numbers_keep_their_skills_and_the_strong_ones_attack),
        cmocka_unit_test(form_varies_below_the_top_and_the_best_has_none),
        cmocka_unit_test(both_sides_figures_are_over_the_whole_round_and_the_same_in_its_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

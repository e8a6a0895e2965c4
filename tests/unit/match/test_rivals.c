/* The skills as rivals in Versus. docs/contributing/figures.md has the longer series. */
#include "check.h"
#include "match/match.h"

static Match match;

/* Returns the side that won, or -1 for a draw. */
static int play_round(const Controller players[MAX_PLAYERS], const BotAim aims[MAX_PLAYERS],
                      int pace, uint64_t seed)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(&match, &(MatchPlan){mode_setup(MODE_VERSUS, &rules, seed, 0),
                                     {players[0], players[1]},
                                     {aims[0], aims[1]}});
    for (int side = 0; side < MAX_PLAYERS; side++) bot_set_pace(match.players[side].bot, pace);
    while (!match_ended(&match)) {
        assert_true(match.tick < 10 * 60 * TICKS_PER_SECOND);
        match_tick(&match);
    }
    int winner = match_result(&match).winner - 1;
    match_free(&match);
    return winner;
}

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

TEST(each_skill_wins_most_rounds_against_the_one_below)
{
    for (Skill skill = SKILL_EASY; skill < SKILL_COUNT; skill++) {
        Controller players[] = {controller_of_skill(skill), controller_of_skill(skill - 1)};
        BotAim aims[] = {players_rival_aim(players[0]), players_rival_aim(players[1])};
        int wins = 0;
        for (uint64_t seed = 1; seed <= 6; seed++) wins += play_round(players, aims, 0, seed) == 0;
        assert_in_range(wins, 4, 6);
    }
}

TEST(building_beats_single_layers_at_the_same_pace)
{
    Controller best = controller_of_skill(SKILL_BEST);
    for (uint64_t seed = 1; seed <= 2; seed++)
        assert_int_equal(play_round((Controller[]){best, best},
                                    (BotAim[]){BOT_AIM_SCORE, BOT_AIM_SURVIVE}, 170, seed),
                         0);
}

TEST(a_round_ends_even_between_two_that_cancel_every_attack)
{
    Controller best = controller_of_skill(SKILL_BEST);
    assert_int_equal(
        play_round((Controller[]){best, best}, (BotAim[]){BOT_AIM_SURVIVE, BOT_AIM_SURVIVE}, 0, 1),
        -1);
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
        match_judge(&match);
        Playback replay;
        assert_int_equal(playback_open_recorded(&replay, match.recording).kind, ERROR_NONE);
        playback_seek(&replay, replay.length);
        assert_memory_equal(match.figures[0], &replay.cursor.stats.figures, sizeof(Figures));
        assert_memory_equal(match.figures[1], &replay.rival.stats.figures, sizeof(Figures));
        playback_free(&replay);
    }
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_numbers_keep_their_skills_and_the_strong_ones_attack),
        cmocka_unit_test(form_varies_below_the_top_and_the_best_has_none),
        cmocka_unit_test(each_skill_wins_most_rounds_against_the_one_below),
        cmocka_unit_test(building_beats_single_layers_at_the_same_pace),
        cmocka_unit_test(a_round_ends_even_between_two_that_cancel_every_attack),
        cmocka_unit_test(both_sides_figures_are_over_the_whole_round_and_the_same_in_its_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

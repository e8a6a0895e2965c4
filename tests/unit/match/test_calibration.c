/* Whole games between bots, which show that Master's grades and Versus are still tuned as
 * docs/contributing/figures.md says. */
#include "match/match.h"
#include "match/modes/grades.h"
#include "match/modes/series.h"
#include "resumed.h"

static Match match;

/* Returns the index of the grade that a bot earns. Its game also has to replay. */
static int grade_earned(uint64_t seed, BotAim aim, int pace, bool finishes)
{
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

/* Returns the side that won, or -1 for a draw. */
static int play_round(const Controller players[2], const BotAim aims[2], int pace, uint64_t seed)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(&match, &(MatchPlan){mode_setup(MODE_VERSUS, &rules, seed, 0),
                                     {players[0], players[1]},
                                     {aims[0], aims[1]}});
    for (int side = 0; side < 2; side++) bot_set_pace(match.players[side].bot, pace);
    while (!match_ended(&match)) {
        assert_true(match.tick < 10 * 60 * TICKS_PER_SECOND);
        match_tick(&match);
    }
    int winner = match_result(&match).winner - 1;
    match_free(&match);
    return winner;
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
    /* They start at different times, so they do not mirror each other into a draw. */
    assert_int_not_equal(
        play_round((Controller[]){best, best}, (BotAim[]){BOT_AIM_SURVIVE, BOT_AIM_SURVIVE}, 0, 1),
        -1);
}

TEST(easy_wins_its_share_against_hard_over_an_evening_that_is_evened_out)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    MatchPlan plan = {mode_setup(MODE_VERSUS, &rules, 1, 0),
                      {controller_of_skill(SKILL_EASY), controller_of_skill(SKILL_HARD)},
                      {BOT_AIM_SURVIVE, BOT_AIM_SCORE}};
    plan.setup.round.balances = true;
    int wins = 0;
    for (int round = 0; round < 60; round++) {
        match_start(&match, &plan);
        while (!match_ended(&match)) match_tick(&match);
        wins += match.games[0]->won;
        plan.setup = series_next_round(&plan.setup, match.referee);
    }
    match_free(&match);
    assert_in_range(wins, 21, 39);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_player_does_not_finish_and_the_top_takes_speed_and_big_clears),
        cmocka_unit_test(each_skill_wins_most_rounds_against_the_one_below),
        cmocka_unit_test(building_beats_single_layers_at_the_same_pace),
        cmocka_unit_test(a_round_ends_even_between_two_that_cancel_every_attack),
        cmocka_unit_test(easy_wins_its_share_against_hard_over_an_evening_that_is_evened_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

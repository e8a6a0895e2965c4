/* Racing a replay. */
#include "bot_player.h"
#include "check.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/race.h"
#include "match/results/ranking.h"
#include "platform/os/clock.h"

#include <stdlib.h>

enum { TODAY = 20818 };

static Match match;
static Playback against;

/* The bot sends the commands, as a person would, after so many ticks. */
static void play(int idle_ticks)
{
    for (int i = 0; i < idle_ticks; i++) match_tick(&match);
    bot_plays_to_the_end(&match);
}

static void keep_as_the_replay(void)
{
    playback_free(&against);
    assert_int_equal(playback_open_recorded(&against, match.recording).kind, ERROR_NONE);
}

static void record(Mode mode, Goal goal, int idle_ticks)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = 0;
    rules.goal = goal;
    match_start(&match, &(MatchPlan){mode_setup(mode, &rules, 5, (int64_t)TODAY * DAY_MS)});
    play(idle_ticks);
    keep_as_the_replay();
}

static void record_stage(int number, int idle_ticks)
{
    match_start(&match, &(MatchPlan){stage_setup(number, 5)});
    play(idle_ticks);
    assert_true(match.games[0]->won);
    keep_as_the_replay();
}

static void drop(int pieces)
{
    for (int i = 0; i < pieces; i++)
        assert_true(match_apply(&match, match.tick + 60, 0, well_command(COMMAND_DROP)));
}

static void race(void)
{
    MatchPlan plan = race_plan(&against);
    match_start(&match, &plan);
}

static int free_all(void **state)
{
    match_free(&match);
    playback_free(&against);
    return 0;
}

TEST(the_same_play_begun_sooner_or_later_wins_or_loses_by_just_that)
{
    record(MODE_SPRINT, (Goal){GOAL_LAYERS, 3}, 120);
    static const struct {
        int idle_ticks, lead_ms;
        const char *verdict;
    } RACES[] = {
        {60, 1000, "You win the race"}, {120, 0, "A draw"}, {300, -3000, "The replay wins"}};
    for (int i = 0; i < 3; i++) {
        race();
        assert_false(race_gap(&match).known);
        play(RACES[i].idle_ticks);
        RaceGap gap = race_gap(&match);
        assert_true(gap.known && gap.lead == RACES[i].lead_ms);
        assert_string_equal(match_result(&match).title, RACES[i].verdict);
        assert_int_equal(match.games[1]->won, gap.lead <= 0);

        Bytes file = recorded_replay(match.recording, 1);
        Replay replay;
        assert_int_equal(replay_open(&replay, file.at, file.size).kind, ERROR_NONE);
        RankVerdict verdict = ranking_judge(&replay);
        assert_true(verdict.standing == STANDING_RANKED &&
                    verdict.table == ranking_judge(&against.replay).table);
        bytes_free(&file);
    }
}

TEST(an_idle_player_falls_behind_by_the_second_and_loses_by_giving_up)
{
    record(MODE_SPRINT, (Goal){GOAL_LAYERS, 3}, 0);
    race();
    while (match.tick < against.splits.ticks[0] + 90) match_tick(&match);
    assert_int_equal(match.games[1]->tick, match.games[0]->tick);
    assert_int_equal(race_gap(&match).lead, -1500);
    match_give_up(&match);
    assert_string_equal(match_result(&match).title, "The replay wins");
}

TEST(where_the_score_ranks_the_gap_is_in_points)
{
    record(MODE_ULTRA, (Goal){GOAL_TICKS, 900}, 0);
    race();
    while (match.tick < 450) match_tick(&match);
    RaceGap gap = race_gap(&match);
    assert_true(gap.known && gap.lead < 0 && gap.lead == -match.games[1]->scoring.score);
    match_give_up(&match);
    assert_int_equal(race_gap(&match).lead, -against.replay.result.score);
}

TEST(where_pieces_rank_the_replay_lays_each_piece_after_the_player)
{
    record_stage(1, 400);
    race();
    while (match.tick < 1000) match_tick(&match);
    assert_int_equal(match.games[1]->scoring.pieces, 0);
    for (int laid = 1; laid <= 3; laid++) {
        drop(1);
        for (int tick = 0; tick < 60; tick++) match_tick(&match);
        assert_int_equal(match.games[1]->scoring.pieces, laid);
        assert_int_equal(race_gap(&match).lead, against.replay.result.pieces - laid);
    }
}

TEST(a_stage_is_won_by_its_own_measure_and_still_earns_its_medal)
{
    record_stage(1, 0);
    race();
    play(5000);
    assert_string_equal(match_result(&match).title, "A draw");
    assert_true(medal_for_game(match.wells) > MEDAL_NONE && !match.wells->assisted);
    against.replay.result.pieces++;
    assert_string_equal(match_result(&match).title, "You win the race");
    against.replay.result.pieces -= 2;
    assert_string_equal(match_result(&match).title, "The replay wins");

    record_stage(14, 60); /* by time, with no layers to take splits at */
    race();
    play(0);
    assert_int_equal(race_gap(&match).lead, 1000);
}

TEST(a_lost_stage_loses_the_race_whatever_its_pieces_or_points)
{
    for (int number = 1; number <= 8; number += 7) {
        record_stage(number, 0);
        against.replay.result.score = 0;
        race();
        drop(1);
        match_give_up(&match);
        assert_string_equal(match_result(&match).title, "The replay wins");
    }
}

TEST(a_retry_races_again_and_new_pieces_leave_the_race)
{
    record(MODE_SPRINT, (Goal){GOAL_LAYERS, 2}, 0);
    against.replay.setup.rules.awards = PLAIN_AWARDS; /* as in a file from 1.0.0 */
    race();
    play(0);
    MatchPlan plan = match_restart_plan(&match, 99, 0);
    match_start(&match, &plan);
    assert_true(plan.setup.seed == 5 && mode_has_old_scoring(&plan.setup) &&
                match.games[1]->tick == 0);
    match.plan.same_seed = false;
    plan = match_restart_plan(&match, 99, 0);
    match_start(&match, &plan);
    assert_true(plan.setup.seed == 99 && !mode_has_old_scoring(&plan.setup) && !match.games[1]);
}

TEST(a_replay_that_had_help_and_a_daily_make_the_race_assisted)
{
    record(MODE_DAILY, (Goal){0}, 0);
    race();
    assert_true(match.wells->assisted);
    record(MODE_SPRINT, (Goal){GOAL_LAYERS, 1}, 0);
    for (int mark = FLAG_ASSISTED; mark <= FLAG_UNRANKED; mark *= 2) {
        against.replay.result.flags = mark;
        race();
        assert_true(match.wells->assisted);
    }
}

TEST(a_daily_of_tomorrow_or_with_other_rules_cannot_be_raced)
{
    Setup today = mode_setup(MODE_DAILY, NULL, 0, clock_now_ms());
    Setup later = mode_setup(MODE_DAILY, NULL, 0, clock_now_ms() + 2 * DAY_MS);
    assert_null(race_problem(&today));
    assert_non_null(race_problem(&later));
    today.rules.goal.amount = 1;
    assert_non_null(race_problem(&today));
}

TEST(every_stage_but_the_duel_can_be_raced_on_the_journeys_own_terms)
{
    for (int number = 1; number <= STAGE_COUNT; number++) {
        Setup setup = stage_setup(number, 1);
        assert_int_equal(race_problem(&setup) != NULL, number == 20);
        setup.stage.gold++;
        assert_non_null(race_problem(&setup));
    }
}

TEST(only_solo_games_can_be_raced)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Replay replay = {.setup = mode_setup(mode, &rules, 1, 0)};
        bool refused = mode == MODE_TUTORIAL || mode == MODE_VERSUS || mode == MODE_PUZZLE ||
                       mode == MODE_CORNERS || mode == MODE_TOGETHER;
        assert_int_equal(race_problem(&replay.setup) != NULL, refused);
    }
}

TEST(of_two_games_that_missed_the_goal_the_one_that_got_further_wins)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(&match, &(MatchPlan){mode_setup(MODE_SPRINT, &rules, 5, 0)});
    bot_plays_pieces(&match, 15);
    assert_true(match.games[0]->scoring.layers > 0);
    keep_as_the_replay();
    static const struct {
        int pieces;
        const char *verdict;
    } RACES[] = {{0, "The replay wins"}, {15, "A draw"}, {35, "You win the race"}};
    for (int i = 0; i < 3; i++) {
        race();
        bot_plays_pieces(&match, RACES[i].pieces);
        match_give_up(&match);
        assert_string_equal(match_result(&match).title, RACES[i].verdict);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_play_begun_sooner_or_later_wins_or_loses_by_just_that),
        cmocka_unit_test(an_idle_player_falls_behind_by_the_second_and_loses_by_giving_up),
        cmocka_unit_test(where_the_score_ranks_the_gap_is_in_points),
        cmocka_unit_test(where_pieces_rank_the_replay_lays_each_piece_after_the_player),
        cmocka_unit_test(a_stage_is_won_by_its_own_measure_and_still_earns_its_medal),
        cmocka_unit_test(a_lost_stage_loses_the_race_whatever_its_pieces_or_points),
        cmocka_unit_test(a_retry_races_again_and_new_pieces_leave_the_race),
        cmocka_unit_test(a_replay_that_had_help_and_a_daily_make_the_race_assisted),
        cmocka_unit_test(a_daily_of_tomorrow_or_with_other_rules_cannot_be_raced),
        cmocka_unit_test(every_stage_but_the_duel_can_be_raced_on_the_journeys_own_terms),
        cmocka_unit_test(only_solo_games_can_be_raced),
        cmocka_unit_test(of_two_games_that_missed_the_goal_the_one_that_got_further_wins),
    };
    return cmocka_run_group_tests(tests, NULL, free_all);
}

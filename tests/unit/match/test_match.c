/* What every game type has in common. */
#include "check.h"
#include "match/match.h"
#include "well/puzzle/bundled.h"

static MatchPlan plan_of(Mode mode)
{
    Rules rules = rules_preset(PRESET_STARTER);
    Puzzle puzzle = bundled_puzzle(0);
    return (MatchPlan){mode == MODE_PUZZLE ? puzzle_setup(&puzzle)
                                           : mode_setup(mode, &rules, 5, DAY_MS),
                       {PERSON, controller_of_skill(SKILL_EASY)}};
}

static uint32_t hash_of(const Match *match)
{
    if (match->corners) return (uint32_t)match->corners->game.board.score[1];
    return summary_hash(match->games[0]) ^ (match->games[1] ? summary_hash(match->games[1]) : 0);
}

static MatchCommand any_command(Rng *rng)
{
    if (rng_below(rng, 3)) return well_command((Command)rng_below(rng, COMMAND_COUNT));
    return (MatchCommand){(MatchVerb)rng_below(rng, VERB_STEP_TO_PIECE + 1),
                          .corners = {CORNERS_PLACE}};
}

TEST(a_command_acts_at_its_tick_however_the_ticks_were_passed)
{
    static Match stamped;
    static Match ticked;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        MatchPlan plan = plan_of(mode);
        match_start(&stamped, &plan);
        match_start(&ticked, &plan);
        Rng rng = {mode};
        int accepted = 0;
        for (int64_t tick = 0; tick < 3000; tick += rng_below(&rng, 20)) {
            MatchCommand command = any_command(&rng);
            while (ticked.tick < tick) match_pass_time(&ticked, 1000, 1);
            bool ok = match_apply(&stamped, tick, 0, command);
            assert_int_equal(match_apply(&ticked, 0, 0, command), ok);
            assert_int_equal(stamped.tick, tick);
            assert_int_equal(hash_of(&stamped), hash_of(&ticked));
            accepted += ok;
        }
        assert_true(accepted > 0);
    }
    match_free(&stamped);
    match_free(&ticked);
}

static void count_command(void *counts, int player, MatchCommand command, bool ok)
{
    ((int *)counts)[player] += ok;
}

TEST(a_bot_sends_its_commands_as_a_person_does)
{
    static const Mode WITH_RIVALS[] = {MODE_VERSUS, MODE_CORNERS};
    for (int i = 0; i < 2; i++) {
        int counts[MAX_PLAYERS] = {0};
        Match match = {.listener = {.command = count_command, .context = counts}};
        MatchPlan plan = plan_of(WITH_RIVALS[i]);
        plan.players[0] = plan.players[1];
        match_start(&match, &plan);
        while (match.tick < 20 * (int64_t)TICKS_PER_SECOND) {
            match_think(&match);
            match_tick(&match);
        }
        assert_true(counts[0] > 5 && counts[1] > 5);
        match_free(&match);
    }
}

TEST(every_mode_can_be_given_up_and_all_but_corners_then_have_a_result)
{
    Match match = {0};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        MatchPlan plan = plan_of(mode);
        match_start(&match, &plan);
        assert_ptr_equal(match.type, MODES[mode].type);
        assert_false(match_ended(&match));
        match_give_up(&match);
        assert_true(match_ended(&match));
        assert_int_equal(match_result(&match).title == NULL, mode == MODE_CORNERS);
    }
    match_free(&match);
}

/* The store takes any game with a day for a Daily, and only the Daily's restart asks first. */
TEST(only_a_game_with_one_try_has_a_day_after_a_restart)
{
    Match match = {0};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        MatchPlan plan = plan_of(mode);
        plan.setup.day = 1;
        assert_int_equal(summary_check_setup(&plan.setup).kind != ERROR_NONE,
                         mode == MODE_TOGETHER);
        if (mode == MODE_TOGETHER) continue;
        match_start(&match, &plan);
        assert_int_equal(match_restart_plan(&match, 6, DAY_MS).setup.day, match.type->has_one_try);
    }
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_acts_at_its_tick_however_the_ticks_were_passed),
        cmocka_unit_test(a_bot_sends_its_commands_as_a_person_does),
        cmocka_unit_test(only_a_game_with_one_try_has_a_day_after_a_restart),
        cmocka_unit_test(every_mode_can_be_given_up_and_all_but_corners_then_have_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* How the modes come through the store. */
#include "match/modes/modes.h"
#include "sitting.h"

static Setup setup_of(Mode mode, int64_t day)
{
    Rules chosen = rules_preset(PRESET_STANDARD);
    return mode_setup(mode, &chosen, 1, day * DAY_MS);
}

TEST(a_practice_left_overflowing_is_continued_with_its_undo)
{
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, setup_of(MODE_PRACTICE, 0));
    while (recorded_apply(sitting.match.wells, COMMAND_DROP)) store_sync(sitting.store);
    sitting_close(&sitting);

    sitting = sitting_open();
    sitting_continue(&sitting, 1);
    while (recorded_undo(sitting.match.wells)) continue;
    assert_int_equal(grid_count_cubes(&sitting.match.wells->game.grid), 0);
    sitting_close(&sitting);
}

TEST(a_duel_left_between_rounds_keeps_its_score)
{
    Sitting sitting = sitting_open();
    match_start(&sitting.match, &(MatchPlan){setup_of(MODE_VERSUS, 0), {PERSON, 3}});
    store_begin(sitting.store, &sitting.match);
    while (match_apply(&sitting.match, 0, 1, well_command(COMMAND_DROP))) continue;
    match_tick(&sitting.match);
    store_leave(sitting.store);
    assert_true(match_apply(&sitting.match, 0, 0, (MatchCommand){VERB_NEXT_ROUND}));
    store_begin(sitting.store, &sitting.match);
    sitting_close(&sitting);

    sitting = sitting_open();
    sitting_continue(&sitting, 1);
    const RoundTerms *terms = &sitting.match.referee->terms;
    assert_true(terms->number == 2 && terms->wins[0] == 1 && sitting.match.plan.players[1] == 3);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_practice_left_overflowing_is_continued_with_its_undo),
        SCRATCH_TEST(a_duel_left_between_rounds_keeps_its_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

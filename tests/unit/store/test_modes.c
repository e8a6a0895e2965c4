/* How the modes come through the store. */
#include "match/duel.h"
#include "match/modes.h"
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
    while (recorded_apply(&sitting.match, COMMAND_DROP)) store_sync(sitting.store);
    sitting_close(&sitting);

    sitting = sitting_open();
    sitting_continue(&sitting, 1);
    while (recorded_undo(&sitting.match)) continue;
    assert_int_equal(grid_count_cubes(&sitting.match.game.grid), 0);
    sitting_close(&sitting);
}

TEST(a_duel_left_between_rounds_keeps_its_score)
{
    Sitting sitting = sitting_open();
    Duel duel = {0};
    Setup setup = setup_of(MODE_VERSUS, 0);
    duel_start(&duel, &setup, 3);
    store_begin(sitting.store, &duel.sides[0]);
    while (duel_apply(&duel, 1, COMMAND_DROP)) continue;
    duel_tick(&duel);
    store_leave(sitting.store);
    duel_next_round(&duel);
    store_begin(sitting.store, &duel.sides[0]);
    sitting_close(&sitting);
    duel_free(&duel);

    sitting = sitting_open();
    duel = (Duel){0};
    const GameList *list = store_unfinished(sitting.store, INT_MAX);
    assert_int_equal(list->count, 1);
    assert_true(store_continue(sitting.store, list->at[0].path, &duel.sides[0]));
    assert_true(duel_resume(&duel));
    assert_true(duel.round == 2 && duel.wins[0] == 1 && duel.rival == 3);
    sitting_close(&sitting);
    duel_free(&duel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_practice_left_overflowing_is_continued_with_its_undo),
        SCRATCH_TEST(a_duel_left_between_rounds_keeps_its_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/memory.h"
#include "bot_player.h"
#include "match/journey/stages.h"
#include "sitting.h"

#include <stdlib.h>
#include <string.h>

static void win(Sitting *sitting, int stage, uint64_t seed, bool assisted)
{
    sitting_begin(sitting, stage_setup(stage, seed));
    Match *match = &sitting->match;
    match->wells[0].assisted = assisted;
    bot_plays_to_the_end(match);
    sitting_saved(sitting);
}

static void lose(Sitting *sitting, int stage, uint64_t seed)
{
    sitting_begin(sitting, stage_setup(stage, seed));
    match_apply(&sitting->match, 10, 0, well_command(COMMAND_DROP));
    store_finish(sitting->store);
    sitting_saved(sitting);
}

static void delete_file(void *context, const char *path)
{
    assert_int_equal(remove(path), 0);
}

static const Journey *guests_journey(Store *store)
{
    return &store_progress(store, "")->journey;
}

static Journey on_disk(void)
{
    Sitting sitting = sitting_open();
    Journey journey = *guests_journey(sitting.store);
    sitting_close(&sitting);
    return journey;
}

TEST(a_win_opens_the_next_stage_and_outlasts_its_replay)
{
    Sitting sitting = sitting_open();
    const Journey *journey = guests_journey(sitting.store);
    assert_int_equal(journey_state(journey, 1), STAGE_OPEN);
    assert_int_equal(journey_state(journey, 2), STAGE_LOCKED);
    win(&sitting, 1, 1, true);
    assert_int_equal(journey_medal(journey, 1), MEDAL_BRONZE);
    assert_false(journey_record(journey, 1)->has_best);
    assert_int_equal(journey_next_stage(journey), 2);
    win(&sitting, 1, 1, false);
    int pieces = sitting.match.games[0]->scoring.pieces;
    win(&sitting, 1, 2, true);
    sitting_close(&sitting);

    storage_list("data/replays", delete_file, NULL);
    Journey kept = on_disk();
    assert_int_equal(journey_medal(&kept, 1), MEDAL_GOLD);
    assert_int_equal(journey_record(&kept, 1)->best, pieces);
    assert_int_equal(journey_state(&kept, 3), STAGE_LOCKED);
}

TEST(lost_notes_come_back_from_the_replays)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1, 1, false);
    sitting_close(&sitting);
    storage_list("data/progress/guest", delete_file, NULL);

    sitting = sitting_open();
    assert_int_equal(journey_medal(guests_journey(sitting.store), 1), MEDAL_NONE);
    sitting_scores(&sitting);
    sitting_close(&sitting);
    Journey kept = on_disk();
    assert_int_equal(journey_medal(&kept, 1), MEDAL_GOLD);
}

TEST(a_win_counts_while_it_cannot_be_noted_and_is_noted_once_it_can)
{
    assert_int_equal(storage_replace("data/progress", "", 0).kind, ERROR_NONE);
    Sitting sitting = sitting_open();
    win(&sitting, 1, 1, false);
    store_wait(sitting.store);
    assert_true(store_has_unsaved(sitting.store));
    while (store_message(sitting.store)) continue;
    store_refresh_progress(sitting.store);
    assert_int_equal(journey_medal(guests_journey(sitting.store), 1), MEDAL_GOLD);
    remove("data/progress");
    sitting_close(&sitting);
    Journey kept = on_disk();
    assert_int_equal(journey_medal(&kept, 1), MEDAL_GOLD);
}

TEST(two_copies_agree)
{
    Sitting first = sitting_open();
    Sitting second = sitting_open();
    win(&first, 1, 1, false);
    win(&second, 1, 2, true);
    win(&second, 2, 1, true);
    for (Sitting **each = (Sitting *[]){&first, &second, NULL}; *each; each++)
        store_wait((*each)->store);
    for (Sitting **each = (Sitting *[]){&first, &second, NULL}; *each; each++) {
        store_refresh_progress((*each)->store);
        assert_int_equal(journey_medal(guests_journey((*each)->store), 1), MEDAL_GOLD);
        assert_int_equal(journey_next_stage(guests_journey((*each)->store)), 3);
        sitting_close(*each);
    }
}

TEST(one_stage_can_be_skipped_after_two_losses_in_any_sittings)
{
    Sitting sitting = sitting_open();
    lose(&sitting, 1, 1);
    assert_false(journey_may_skip(guests_journey(sitting.store), 1));
    sitting_close(&sitting);

    sitting = sitting_open();
    const Journey *journey = guests_journey(sitting.store);
    lose(&sitting, 1, 2);
    sitting_scores(&sitting);
    assert_true(journey_may_skip(journey, 1));
    store_skip_stage(sitting.store, &sitting.match.plan.setup);
    assert_int_equal(journey_state(journey, 1), STAGE_SKIPPED);
    assert_int_equal(journey_next_stage(journey), 2);
    lose(&sitting, 2, 1);
    lose(&sitting, 2, 2);
    assert_false(journey_may_skip(journey, 2));
    win(&sitting, 1, 1, true);
    assert_true(journey_may_skip(journey, 2));
    sitting_close(&sitting);
}

TEST(the_journey_is_complete_only_with_every_stage_won)
{
    Journey journey = {0};
    assert_int_equal(journey_worlds_reached(&journey), 1);
    for (int stage = 1; stage < STAGE_COUNT; stage++) {
        journey.stages[stage - 1] =
            stage == 7 ? (StageRecord){.skipped = true} : (StageRecord){.medal = MEDAL_GOLD};
        assert_int_equal(journey_worlds_reached(&journey), stage / 4 + 1);
    }
    journey.stages[STAGE_COUNT - 1].medal = MEDAL_BRONZE;
    assert_false(journey_complete(&journey));
    assert_int_equal(journey_next_stage(&journey), 7);
    journey.stages[6].medal = MEDAL_GOLD;
    assert_true(journey_complete(&journey));
    assert_int_equal(journey_next_stage(&journey), STAGE_COUNT);
    journey.stages[STAGE_COUNT - 1] = (StageRecord){.losses = 9};
    assert_false(journey_may_skip(&journey, STAGE_COUNT));
}

static DailyRecord record;
static ProgressNote *notes;

static void add_daily(int day, Standing standing, int64_t time_ms)
{
    static int order;
    int begun_on = day + (standing == STANDING_OTHER_DAY);
    StoredGame game = {.setup = {.day = day, .started_ms = (int64_t)begun_on * DAY_MS + ++order},
                       .result.time_ms = time_ms,
                       .verdict.standing = standing};
    daily_record_add(&record, &game, &notes);
}

TEST(a_streak_is_of_days_finished_on_their_own_date_and_waits_for_today)
{
    add_daily(15, STANDING_RANKED, 9000);
    for (int day = 10; day <= 12; day++) add_daily(day, STANDING_RANKED, 9000);
    add_daily(12, STANDING_LATER_TRY, 5000);
    add_daily(13, STANDING_OTHER_DAY, 9000);
    add_daily(14, STANDING_GOAL_MISSED, 1000);
    add_daily(14, STANDING_LATER_TRY, 8000);
    add_daily(14, STANDING_LATER_TRY, 7000);
    add_daily(16, STANDING_NOT_ENDED, 1000);

    DailyRecord from_notes = {0};
    for (int i = LENGTH_OF(notes) - 1; i >= 0; i--)
        daily_record_read_note(&from_notes, notes[i].name);
    assert_int_equal(arrlen(from_notes.days), arrlen(record.days));
    assert_memory_equal(from_notes.days, record.days, arrlenu(record.days) * sizeof(DailyDay));
    arrfree(from_notes.days);
    assert_int_equal(daily_record_day(&record, 12).time_ms, 9000);
    assert_int_equal(daily_record_day(&record, 13).state, DAY_MISSED);
    assert_int_equal(daily_record_day(&record, 14).state, DAY_FINISHED_LATER);
    assert_int_equal(daily_record_day(&record, 14).time_ms, 7000);
    assert_int_equal(daily_record_day(&record, 16).state, DAY_TRIED);
    assert_int_equal(daily_record_streak(&record, 15), 2);
    assert_int_equal(daily_record_streak(&record, 16), 2);
    assert_int_equal(daily_record_streak(&record, 17), 0);
    assert_int_equal(daily_record_best_streak(&record), 3);
    arrfree(record.days);
    arrfree(notes);
}

TEST(notes_that_are_rebuilt_are_written_a_few_to_a_frame)
{
    enum { DAYS = 30 };
    static Match match;
    for (int day = 1; day <= DAYS; day++) {
        match_start(&match, &(MatchPlan){mode_setup(MODE_DAILY, NULL, 0, (int64_t)day * DAY_MS)});
        match_apply(&match, 10, 0, well_command(COMMAND_DROP));
        match_give_up(&match);
        Bytes file = recorded_replay(match.wells, 0);
        storage_create("data/replays/daily.wfr", file.at, file.size, (char[PATH_SIZE]){0});
        bytes_free(&file);
    }
    match_free(&match);
    Sitting sitting = sitting_open();
    guests_journey(sitting.store);
    sitting_scores(&sitting);
    store_sync(sitting.store);
    assert_in_range(count_files("data/progress/guest"), 1, DAYS / 3);
    sitting_close(&sitting);
    assert_int_equal(count_files("data/progress/guest"), DAYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_win_opens_the_next_stage_and_outlasts_its_replay),
        SCRATCH_TEST(lost_notes_come_back_from_the_replays),
        SCRATCH_TEST(a_win_counts_while_it_cannot_be_noted_and_is_noted_once_it_can),
        SCRATCH_TEST(two_copies_agree),
        SCRATCH_TEST(one_stage_can_be_skipped_after_two_losses_in_any_sittings),
        SCRATCH_TEST(the_journey_is_complete_only_with_every_stage_won),
        SCRATCH_TEST(a_streak_is_of_days_finished_on_their_own_date_and_waits_for_today),
        SCRATCH_TEST(notes_that_are_rebuilt_are_written_a_few_to_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

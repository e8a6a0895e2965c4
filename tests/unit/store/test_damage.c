#include "sitting.h"

static Bytes replay_of(int pieces)
{
    RecordedGame match;
    Setup setup = sitting_setup(1);
    recorded_start(&match, &setup);
    Player player = player_new(1);
    player_play(&player, &match, pieces);
    Bytes file = recorded_replay(&match, 1);
    recorded_free(&match);
    return file;
}

static void assert_holds(const char *path, const void *bytes, size_t size)
{
    FileData data;
    assert_int_equal(storage_read(path, size, &data).kind, ERROR_NONE);
    assert_int_equal(data.size, size);
    assert_memory_equal(data.bytes, bytes, size);
    free(data.bytes);
}

TEST(a_damaged_game_goes_on_from_its_last_sound_piece)
{
    Bytes file = replay_of(20);
    file.at[file.size - 60] ^= 1;
    storage_replace("data/unfinished/a.wfr", file.at, file.size);
    Sitting sitting = sitting_open();
    sitting_continue(&sitting, 1);
    assert_in_range(sitting.match.wells->game.scoring.pieces, 18, 19);
    assert_message(&sitting, "a.wfr: it has been altered", "data/damaged/a.wfr");
    sitting_close(&sitting);
    assert_holds("data/damaged/a.wfr", file.at, file.size);
    bytes_free(&file);
}

TEST(useless_files_are_named_and_kept_and_cost_no_other_game)
{
    Bytes file = replay_of(3);
    storage_replace("data/unfinished/good.wfr", file.at, file.size);
    Bytes newer = replay_of(3);
    newer.at[REPLAY_SIGNATURE_SIZE]++;
    const struct {
        const void *bytes;
        size_t size;
        const char *cause, *kept;
    } cases[] = {
        {"", 0, "empty", "data/damaged/b\nd.wfr"},
        {"some notes", 10, "not a Wellfall replay", "data/damaged/b\nd-2.wfr"},
        {file.at, 40, "cut short", "data/damaged/b\nd-3.wfr"},
        {newer.at, newer.size, "newer", "data/unfinished/b\nd.wfr"},
    };
    for (int i = 0; i < 4; i++) {
        storage_replace("data/unfinished/b\nd.wfr", cases[i].bytes, cases[i].size);
        Sitting sitting = sitting_open();
        sitting_continue(&sitting, 1);
        assert_message(&sitting, "b?d.wfr", cases[i].cause);
        sitting_close(&sitting);
        assert_holds(cases[i].kept, cases[i].bytes, cases[i].size);
    }
    bytes_free(&file);
    bytes_free(&newer);
}

TEST(a_game_that_ended_just_before_a_crash_joins_the_scores)
{
    Bytes file = replay_of(INT_MAX);
    Replay replay;
    replay_open(&replay, file.at, file.size);
    storage_replace("data/unfinished/sealed.wfr", file.at, file.size);
    storage_replace("data/unfinished/unsealed.wfr", file.at, replay.steps_end);
    Sitting sitting = sitting_open();
    assert_int_equal(store_unfinished(sitting.store, INT_MAX)->count, 0);
    assert_int_equal(count_files("data/replays"), 2);
    assert_int_equal(sitting_scores(&sitting)->tables[0].ranked, 1); /* they are one game */
    sitting_close(&sitting);
    bytes_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_damaged_game_goes_on_from_its_last_sound_piece),
        SCRATCH_TEST(useless_files_are_named_and_kept_and_cost_no_other_game),
        SCRATCH_TEST(a_game_that_ended_just_before_a_crash_joins_the_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "sitting.h"

/* The tables go by checksums alone, so a game here needs no more than its two ends. */
static void put(const char *name, Setup setup, Result result)
{
    Recording recording;
    recording_init(&recording, &setup);
    recording_seal(&recording.bytes, &result);
    char path[PATH_SIZE];
    paths_join(path, "data/replays", name);
    assert_int_equal(files_replace(path, recording.bytes.at, recording.bytes.size).status, FILE_OK);
    bytes_free(&recording.bytes);
}

/* Each game's name is one letter. */
static void assert_order(const StoredGame *games, int count, const char *expected)
{
    char names[16] = "";
    for (int i = 0; i < count; i++) names[i] = *paths_name(games[i].path);
    assert_string_equal(names, expected);
}

TEST(a_table_is_ranked_by_score_and_its_history_by_date)
{
    put("a", sitting_setup(1), (Result){ENDING_OVER, .score = 50, .date_ms = 4});
    put("b", sitting_setup(2), (Result){ENDING_QUIT, .score = 90, .date_ms = 3});
    put("c", sitting_setup(3), (Result){ENDING_OVER, .score = 50, .date_ms = 2});
    put("d", sitting_setup(4), (Result){ENDING_OVER, .score = 10, .date_ms = 1});
    put("x", sitting_setup(1), (Result){ENDING_OVER, MARK_BOT, .score = 999});
    put("y", sitting_setup(1), (Result){ENDING_OVER, MARK_UNRANKED, .score = 999});
    put("z", sitting_setup(1), (Result){ENDING_NONE, .score = 999});
    Sitting sitting = sitting_open();
    Setup setup = sitting_setup(9);
    const ScoreTable *table = scores_table(sitting_scores(&sitting), &setup, false);
    assert_order(table->ranked, table->count, "bcad");
    assert_order(table->history, table->count, "dcba");
    assert_int_equal(scores_rank(table, "data/replays/a"), 3);
    assert_int_equal(scores_rank(table, "data/replays/x"), 0);
    assert_null(scores_table(sitting_scores(&sitting), &setup, true));
    sitting_close(&sitting);
}

TEST(only_a_game_that_reached_its_goal_is_ranked_by_time)
{
    Setup setup = sitting_setup(1);
    setup.ranking = RANK_BY_TIME;
    put("a", setup, (Result){ENDING_GOAL, .time_ms = 9000, .score = 900});
    put("b", setup, (Result){ENDING_GOAL, .time_ms = 8000, .score = 100});
    put("c", setup, (Result){ENDING_OVER, .time_ms = 10, .score = 5});
    put("d", setup, (Result){ENDING_QUIT, .time_ms = 20, .score = 5000});
    Sitting sitting = sitting_open();
    const ScoreTable *table = sitting_scores(&sitting)->tables;
    assert_order(table->ranked, table->count, "badc");
    sitting_close(&sitting);
}

TEST(any_difference_of_mode_rules_or_help_makes_another_table)
{
    Setup setups[5] = {sitting_setup(1), sitting_setup(1), sitting_setup(1), sitting_setup(1),
                       sitting_setup(1)};
    setups[1].mode[0] = 'n';
    setups[2].rules.lock_ticks++;
    setups[4].rules.hold = false;
    setups[4].rules.preview = 0;
    for (int i = 0; i < 5; i++)
        put((char[]){(char)('a' + i), '\0'}, setups[i],
            (Result){ENDING_OVER, i >= 3 ? MARK_ASSISTED : 0, .date_ms = i});
    Sitting sitting = sitting_open();
    const Scores *scores = sitting_scores(&sitting);
    assert_int_equal(scores->count, 5);
    char title[TITLE_SIZE];
    assert_string_equal(scores_title(title, &scores->tables[0]),
                        "marathon, 5x5x12 flat, level 1, preview 0, no hold, assisted");
    sitting_close(&sitting);
}

TEST(the_tables_take_in_each_game_and_name_a_bad_file_once)
{
    files_replace("data/replays/bad.wfr", "", 0);
    Sitting sitting = sitting_open();
    for (int games = 1; games <= 3; games++) {
        store_scores(sitting.store); /* a reading that the game will overtake */
        sitting_begin(&sitting, sitting_setup(1));
        sitting_play(&sitting, games);
        store_finish(sitting.store);
        const ScoreTable *table = sitting_scores(&sitting)->tables;
        assert_int_equal(table->count, games);
        assert_int_equal(scores_rank(table, store_saved_path(sitting.store)), 1);
    }
    assert_notice(&sitting, "data/replays/bad.wfr", "empty");
    assert_int_equal(count_files("data/replays"), 4);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_table_is_ranked_by_score_and_its_history_by_date),
        SCRATCH_TEST(only_a_game_that_reached_its_goal_is_ranked_by_time),
        SCRATCH_TEST(any_difference_of_mode_rules_or_help_makes_another_table),
        SCRATCH_TEST(the_tables_take_in_each_game_and_name_a_bad_file_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

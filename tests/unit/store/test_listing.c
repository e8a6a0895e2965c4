/* Continue offers each unfinished game once, whatever was begun or opened just before. */
#include "sitting.h"
#include "store/files/journal.h"

#include <string.h>

static int count_listed(Sitting *sitting)
{
    store_leave(sitting->store);
    return store_unfinished(sitting->store, INT_MAX)->count;
}

TEST(a_new_journal_takes_the_name_of_no_file_and_no_other_journal)
{
    storage_replace("data/game.wfr", "saved", 5);
    Journals journals = {0};
    assert_string_equal(journal_path(journal_create(&journals, "data/game.wfr")),
                        "data/game-2.wfr");
    assert_string_equal(journal_path(journal_create(&journals, "data/game.wfr")),
                        "data/game-3.wfr");
    journals_free(&journals);
}

/* A file's name tells the time in seconds, so these games want the same few names. */
TEST(a_game_that_is_left_unplayed_hides_no_other)
{
    Sitting sitting = sitting_open();
    for (int games = 1; games <= 3; games++) {
        sitting_begin(&sitting, sitting_setup(1));
        sitting_play(&sitting, 1);
        store_wait(sitting.store);
        sitting_begin(&sitting, sitting_setup(2));
        assert_int_equal(count_listed(&sitting), games);
    }
    sitting_close(&sitting);
}

TEST(games_that_cannot_be_saved_are_not_taken_for_each_other)
{
    storage_replace("data", "", 0);
    Sitting sitting = sitting_open();
    for (int pieces = 1; pieces <= 3; pieces++) {
        sitting_begin(&sitting, sitting_setup(1));
        sitting_play(&sitting, pieces);
    }
    for (int i = 0; i < 3; i++) {
        assert_int_equal(count_listed(&sitting), 3);
        const StoredGame *oldest = &store_unfinished(sitting.store, INT_MAX)->at[2];
        match_free(&sitting.match);
        assert_true(store_continue(sitting.store, oldest->path, &sitting.match));
        assert_int_equal(sitting.match.wells->game.scoring.pieces, oldest->result.pieces);
    }
    assert_int_equal(remove("data"), 0);
    assert_message(&sitting, "Cannot save", "not a directory");
    sitting_close(&sitting);
    assert_int_equal(count_files("data/unfinished"), 3);
}

TEST(a_game_that_is_continued_and_left_at_once_is_offered_again)
{
    static const char CORNERS[] = "(;GM[Blokus Duo]B[e10])";
    storage_replace("data/corners/unfinished/a.blksgf", CORNERS, strlen(CORNERS));
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, sitting_setup(1));
    sitting_play(&sitting, 1);
    store_wait(sitting.store);
    for (int turn = 0; turn < 8; turn++) {
        assert_int_equal(count_listed(&sitting), 2);
        const char *path = store_unfinished(sitting.store, INT_MAX)->at[turn / 2 % 2].path;
        match_free(&sitting.match);
        assert_true(store_continue(sitting.store, path, &sitting.match));
        store_sync(sitting.store);
    }
    sitting_close(&sitting);
}

TEST(one_listing_plays_only_a_few_killed_games_through_and_offers_them_all)
{
    enum { GAMES = 12 };
    RecordedGame killed;
    Setup setup = sitting_setup(1);
    recorded_start(&killed, &setup);
    recorded_apply(&killed, COMMAND_DROP);
    for (int i = 0; i < GAMES; i++)
        storage_create("data/unfinished/game.wfr", killed.recording.bytes.at,
                       killed.recording.committed, (char[PATH_SIZE]){0});
    recorded_free(&killed);

    Sitting sitting = sitting_open();
    assert_int_equal(store_unfinished_dailies(sitting.store)->count, 0);
    const GameList *games = store_unfinished(sitting.store, INT_MAX);
    assert_int_equal(games->count, GAMES);
    int unplayed = 0;
    const char *path = NULL;
    for (int i = 0; i < GAMES; i++) {
        unplayed += games->at[i].unplayed;
        if (games->at[i].unplayed) path = games->at[i].path;
    }
    assert_in_range(unplayed, GAMES / 2, GAMES - 1);
    assert_true(store_continue(sitting.store, path, &sitting.match));
    assert_int_equal(sitting.match.games[0]->scoring.pieces, 1);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_new_journal_takes_the_name_of_no_file_and_no_other_journal),
        SCRATCH_TEST(a_game_that_is_left_unplayed_hides_no_other),
        SCRATCH_TEST(games_that_cannot_be_saved_are_not_taken_for_each_other),
        SCRATCH_TEST(a_game_that_is_continued_and_left_at_once_is_offered_again),
        SCRATCH_TEST(one_listing_plays_only_a_few_killed_games_through_and_offers_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

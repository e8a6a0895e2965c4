#include "sitting.h"
#include "store/files/puzzle_shelf.h"
#include "well/puzzle/bundled.h"

#include <string.h>

static void put(const char *path, const char *text)
{
    assert_int_equal(storage_replace(path, text, strlen(text)).kind, ERROR_NONE);
}

TEST(the_players_puzzles_follow_the_bundled_ones_and_a_bad_one_is_named_once)
{
    PuzzleShelf shelf = {0};
    puzzle_shelf_read(&shelf, *state);
    assert_int_equal(shelf.count, BUNDLED_COUNT);
    assert_null(messages_take(&shelf.messages));

    put("puzzles/b.txt", "well: 3x3x4\ngoal: empty\npieces: T");
    put("puzzles/00.txt", "well: 3x3x4\ngoal: empty\npieces: L");
    put("puzzles/bad.txt", "\ngoal: win");
    put("puzzles/old/c.txt", "");
    for (int i = 0; i < 2; i++) puzzle_shelf_read(&shelf, *state);
    assert_int_equal(shelf.count, BUNDLED_COUNT + 2);
    const ShelvedPuzzle *own = &shelf.at[BUNDLED_COUNT];
    assert_string_equal(own[0].puzzle.title, "00");
    assert_string_equal(own[1].puzzle.title, "b");
    assert_int_equal(puzzle_shelf_find(&shelf, &own[1].puzzle.rules), BUNDLED_COUNT + 1);
    assert_non_null(strstr(messages_take(&shelf.messages), "bad.txt was left out: line 2"));
    assert_null(messages_take(&shelf.messages));
    puzzle_shelf_free(&shelf);
}

static bool save_progress(const char *folder, const Rules *rules, bool hinted)
{
    Journals journals = {0};
    snprintf(journals.data_folder, PATH_SIZE, "%s", folder);
    ProgressBook book = {.journals = &journals};
    Replay won = {.setup.rules = *rules, .result = {ENDING_GOAL, hinted ? FLAG_ASSISTED : 0}};
    progress_end_game(&book, &won);
    progress_free(&book);
    journals_wait(&journals);
    bool saved = !messages_take(&journals.messages);
    journals_free(&journals);
    return saved;
}

static void scribble(void *context, const char *path)
{
    put(path, context);
}

TEST(progress_only_grows_whoever_saves_it_and_outlasts_damage)
{
    Puzzle first = bundled_puzzle(0);
    Puzzle second = bundled_puzzle(1);
    assert_true(save_progress(*state, &first.rules, false));
    assert_true(save_progress(*state, &second.rules, true));
    assert_true(save_progress(*state, &first.rules, true));
    storage_list("progress/guest", scribble, "garbage");

    Puzzle third = bundled_puzzle(2);
    assert_int_equal(saved_progress(*state, &first.rules), PUZZLE_SOLVED);
    assert_int_equal(saved_progress(*state, &second.rules), PUZZLE_HINTED);
    assert_int_equal(saved_progress(*state, &third.rules), PUZZLE_UNSOLVED);
}

TEST(saved_progress_keeps_its_name)
{
    Puzzle first = bundled_puzzle(0);
    put("progress/b27815a699817afe.solved", "");
    assert_int_equal(saved_progress(*state, &first.rules), PUZZLE_SOLVED);
}

TEST(a_folder_that_cannot_be_used_is_said_to_be_so)
{
    Puzzle first = bundled_puzzle(0);
    put("progress", "");
    put("puzzles", "");
    assert_false(save_progress(*state, &first.rules, false));
    assert_false(save_progress("", &first.rules, false));
    PuzzleShelf shelf = {0};
    puzzle_shelf_read(&shelf, *state);
    assert_int_equal(shelf.count, BUNDLED_COUNT);
    assert_non_null(messages_take(&shelf.messages));
    puzzle_shelf_free(&shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_players_puzzles_follow_the_bundled_ones_and_a_bad_one_is_named_once),
        SCRATCH_TEST(progress_only_grows_whoever_saves_it_and_outlasts_damage),
        SCRATCH_TEST(saved_progress_keeps_its_name),
        SCRATCH_TEST(a_folder_that_cannot_be_used_is_said_to_be_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

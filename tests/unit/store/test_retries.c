/* What could not be saved is saved as soon as it can be, and can be reached meanwhile. */
#include "platform/os/clock.h"
#include "sitting.h"
#include "store/files/corners_saves.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/solver.h"

#include <string.h>
#include <sys/stat.h>

/* Frames, with nothing asked of the store, until the folder has a file. */
static void await_file(Sitting *sitting, const char *folder)
{
    for (int frame = 0; frame < 3000 && count_files(folder) == 0; frame++) {
        store_sync(sitting->store);
        clock_sleep(10000);
    }
    assert_int_equal(count_files(folder), 1);
}

TEST(a_game_that_ends_on_a_full_disk_is_saved_once_there_is_room)
{
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, sitting_setup(1));
    scratch_limit_files(10);
    sitting_play(&sitting, INT_MAX);
    SaveState saved = sitting_saved(&sitting);
    int tables = sitting_scores(&sitting)->count;
    scratch_limit_files(RLIM_INFINITY);
    assert_true(saved == SAVE_FAILED && tables == 0);
    await_file(&sitting, "data/replays");
    assert_int_equal(sitting_saved(&sitting), SAVE_DONE);
    store_sync(sitting.store);
    assert_verifies(store_saved_path(sitting.store), sitting.match.wells->game.scoring.pieces);
    assert_int_equal(sitting_scores(&sitting)->count, 1);
    assert_message(&sitting, "Cannot save", "keep trying");
    sitting_close(&sitting);
}

TEST(every_earlier_game_is_tried_again_at_exit)
{
    Sitting sitting = sitting_open();
    scratch_limit_files(10);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sitting_begin(&sitting, sitting_setup(seed));
        sitting_play(&sitting, INT_MAX);
    }
    scratch_limit_files(RLIM_INFINITY);
    assert_message(&sitting, "Cannot save", "too large");
    sitting_close(&sitting);
    assert_int_equal(count_files("data/replays"), 4);
}

TEST(a_game_that_is_only_in_memory_can_be_continued)
{
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, sitting_setup(1));
    sitting_play(&sitting, 2);
    scratch_limit_files(sitting.match.wells->recording.committed + 5);
    sitting_play(&sitting, 6);
    sitting_continue(&sitting, 1);
    scratch_limit_files(RLIM_INFINITY);
    assert_int_equal(sitting.match.wells->game.scoring.pieces, 6);
    sitting_play(&sitting, 8);
    store_finish(sitting.store);
    assert_int_equal(sitting_saved(&sitting), SAVE_DONE);
    assert_verifies(store_saved_path(sitting.store), 8);
    assert_message(&sitting, "Cannot save", "too large");
    sitting_close(&sitting);
    assert_int_equal(count_files("data/unfinished"), 0);
}

static void solve(Match *match)
{
    Solver *solver = solver_new();
    solver_begin(solver, match->games[0], 100000);
    while (solver_think(solver, 100000) == SOLVER_THINKING) continue;
    for (PuzzleAdvice advice; !match->games[0]->won; match_tick(match))
        if (solution_advise(solver_solution(solver), match->games[0], &advice))
            match_apply(match, 0, 0, well_command(advice.next));
    solver_free(solver);
}

static void lay_a_piece(Sitting *sitting)
{
    Match *match = &sitting->match;
    assert_true(match_apply(match, 0, (int)match->corners->game.turn,
                            (MatchCommand){VERB_CORNERS, .corners = {CORNERS_PLACE}}));
}

TEST(puzzle_progress_and_corners_are_tried_again_too)
{
    storage_replace("data", "", 0);
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, mode_setup(MODE_CORNERS, NULL, 1, 0));
    lay_a_piece(&sitting);
    Puzzle puzzle = bundled_puzzle(1);
    sitting_begin(&sitting, puzzle_setup(&puzzle));
    solve(&sitting.match);
    store_leave(sitting.store);

    const GameList *games = store_unfinished(sitting.store, INT_MAX);
    assert_int_equal(games->count, 1);
    assert_true(store_continue(sitting.store, games->at[0].path, &sitting.match));
    assert_int_equal(sitting.match.corners->game.laid_count, 1);
    store_leave(sitting.store);

    assert_int_equal(remove("data"), 0);
    await_file(&sitting, "data/progress/guest");
    await_file(&sitting, "data/corners/unfinished");
    assert_int_equal(saved_progress("data", &puzzle.rules), PUZZLE_SOLVED);
    assert_message(&sitting, "Cannot save", "not a directory");
    sitting_close(&sitting);
}

TEST(a_corners_save_that_fails_leaves_the_old_file_whole)
{
    static const char TEXT[] = "(;GM[Blokus Duo]C[my notes];B[e10])";
    storage_replace("data/corners/unfinished/a.blksgf", TEXT, strlen(TEXT));
    Sitting sitting = sitting_open();
    assert_true(store_continue(sitting.store, "data/corners/unfinished/a.blksgf", &sitting.match));
    lay_a_piece(&sitting);
    scratch_limit_files(strlen(TEXT) + 3);
    store_sync(sitting.store);
    scratch_limit_files(RLIM_INFINITY);
    FileData data;
    storage_read("data/corners/unfinished/a.blksgf", 999, &data);
    assert_string_equal((char *)data.bytes, TEXT);
    free(data.bytes);
    store_sync(sitting.store);
    assert_message(&sitting, "Cannot save", "too large");
    sitting_close(&sitting);
}

TEST(finished_games_move_to_another_file_system)
{
    char elsewhere[] = "/dev/shm/wellfall-XXXXXX";
    struct stat here;
    struct stat there;
    if (stat(".", &here) || stat("/dev/shm", &there) || here.st_dev == there.st_dev ||
        !mkdtemp(elsewhere))
        skip();
    assert_int_equal(mkdir("data", 0700) || symlink(elsewhere, "data/replays"), 0);
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, sitting_setup(1));
    sitting_play(&sitting, INT_MAX);
    SaveState saved = sitting_saved(&sitting);
    int moved = count_files(elsewhere);
    int tables = sitting_scores(&sitting)->count;
    nftw(elsewhere, scratch_remove, 16, FTW_DEPTH);
    assert_true(saved == SAVE_DONE && moved == 1 && tables == 1);
    assert_int_equal(count_files("data/unfinished"), 0);
    sitting_close(&sitting);
}

TEST(a_game_that_cannot_be_moved_still_has_its_rank)
{
    assert_int_equal(mkdir("data", 0700) || symlink("unplugged/disk", "data/replays"), 0);
    Sitting sitting = sitting_open();
    sitting_begin(&sitting, sitting_setup(1));
    sitting_play(&sitting, INT_MAX);
    assert_message(&sitting, "Cannot save", "no such file");
    store_close(sitting.store);
    sitting.store = store_open("data", "");
    assert_int_equal(sitting_scores(&sitting)->tables[0].ranked, 1);
    sitting_close(&sitting);
}

TEST(every_unfinished_game_is_listed_when_all_are_asked_for)
{
    Sitting sitting = sitting_open();
    for (uint64_t seed = 0; seed < 30; seed++) {
        char path[64];
        snprintf(path, sizeof path, "data/corners/unfinished/%d.blksgf", (int)seed);
        storage_replace(path, "(;GM[Blokus Duo]PB[You]PW[Easy bot];B[e10])", 43);
        sitting_begin(&sitting, sitting_setup(seed));
        sitting_play(&sitting, 1);
    }
    store_leave(sitting.store);
    assert_int_equal(store_unfinished(sitting.store, INT_MAX)->count, 60);
    store_wait(sitting.store);
    const GameList *games = store_unfinished(sitting.store, 5);
    assert_true(games->count == 10 && games->unread == 50);
    assert_int_equal(store_unfinished(sitting.store, INT_MAX)->count, 60);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_that_ends_on_a_full_disk_is_saved_once_there_is_room),
        SCRATCH_TEST(every_earlier_game_is_tried_again_at_exit),
        SCRATCH_TEST(a_game_that_is_only_in_memory_can_be_continued),
        SCRATCH_TEST(puzzle_progress_and_corners_are_tried_again_too),
        SCRATCH_TEST(a_corners_save_that_fails_leaves_the_old_file_whole),
        SCRATCH_TEST(finished_games_move_to_another_file_system),
        SCRATCH_TEST(a_game_that_cannot_be_moved_still_has_its_rank),
        SCRATCH_TEST(every_unfinished_game_is_listed_when_all_are_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

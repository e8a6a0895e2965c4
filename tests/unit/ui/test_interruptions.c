/* Nothing is lost, won unfairly or left running when a game is broken off. */
#include "rig.h"
#include "store/files/corners_saves.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void drop_file(const char *path)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = path});
}

static void set_focus(bool focused)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS, .down = focused});
    rig_wait(1);
}

static void start_two_player_versus(void)
{
    rig_plug(0, true);
    rig_plug(1, true);
    rig_play_mode(MODE_VERSUS, false);
    rig_button(0, PAD_SOUTH);
    rig_button(1, PAD_SOUTH);
    rig_await("game");
}

static void start_corners_with_a_move(void)
{
    rig_play_mode(MODE_CORNERS, false);
    rig_key(' ');
    assert_int_equal(rig_match()->corners->game.laid_count, 1);
}

static int unfinished_corners(void)
{
    return store_unfinished(services->store, INT_MAX)->count;
}

TEST(a_game_played_on_is_unranked_in_its_very_first_bytes)
{
    drop_file(TESTS_FOLDER "/golden/wild.wfr");
    rig_key(KEY_DELETE);
    const Recording *recording = &rig_match()->wells->recording;
    assert_true(recording->flags & FLAG_UNRANKED);
    assert_int_equal(recording->committed, recording->bytes.size);
}

TEST(a_versus_match_outlasts_a_crash_between_rounds)
{
    rig_play_mode(MODE_VERSUS, true);
    while (!recorded_ended(rig_match()->wells)) rig_key(' ');
    rig_await("over");
    store_wait(services->store); /* all that a crash would leave */
    assert_int_equal(store_unfinished(services->store, INT_MAX)->count, 1);
    static Match resumed;
    assert_true(store_continue(services->store,
                               store_unfinished(services->store, INT_MAX)->at[0].path, &resumed));
    assert_int_equal(resumed.referee->terms.wins[1], 1);
    assert_false(match_ended(&resumed));
    assert_int_equal(resumed.referee->terms.number, 2);
    store_leave(services->store);
    match_free(&resumed);
}

TEST(a_puzzle_dropped_on_versus_is_for_any_device)
{
    start_two_player_versus();
    drop_file(TESTS_FOLDER "/../src/well/puzzle/bundled/02-on-end.txt");
    rig_key(' ');
    assert_int_equal(rig_game()->scoring.pieces, 1);
}

TEST(no_game_goes_on_by_itself_without_the_focus)
{
    start_two_player_versus();
    rig_unplug(0);
    assert_true(rig_choose("resume") && rig_on("join"));
    set_focus(false);
    rig_plug(0, true);
    rig_wait(120);
    assert_true(rig_on("pause"));

    set_focus(true);
    start_corners_with_a_move();
    set_focus(false);
    assert_true(rig_on("pause"));
}

TEST(start_pauses_when_nothing_else_can)
{
    bindings_assign(&services->settings.bindings[CONTROLS_WELL], GAMEPAD, ACTION_HOLD, 1,
                    PAD_START);
    rig_plug(0, true);
    rig_play((Cell){5, 12, 5});
    rig_button(0, PAD_START);
    assert_true(rig_on("pause"));
}

TEST(a_game_of_corners_is_offered_only_once_it_is_left)
{
    start_corners_with_a_move();
    assert_int_equal(unfinished_corners(), 0);
    rig_go(GO(GO_TO_TITLE));
    assert_int_equal(unfinished_corners(), 1);

    assert_true(rig_choose("continue"));
    rig_key('P');
    assert_true(rig_choose("end-game") && rig_choose("yes"));
    assert_int_equal(unfinished_corners(), 0);
}

TEST(a_damaged_game_of_corners_is_set_aside)
{
    char path[PATH_SIZE];
    paths_join(path, store_data_folder(services->store), "corners/unfinished/cut.blksgf");
    assert_int_equal(storage_replace(path, "(;GM[", 5).kind, ERROR_NONE);
    assert_int_equal(unfinished_corners(), 0);
    assert_non_null(strstr(store_message(services->store), "damaged/cut.blksgf"));
    paths_join(path, store_data_folder(services->store), "damaged/cut.blksgf");
    assert_true(storage_changed_ms(path) > 0);
}

TEST(a_game_of_corners_keeps_its_notes_when_played_on)
{
    const char text[] = "(;GM[Blokus Duo](;B[e10]C[meek])(;B[e9,e10]))";
    char path[PATH_SIZE];
    paths_join(path, store_data_folder(services->store), "corners/unfinished/notes.blksgf");
    assert_int_equal(storage_replace(path, text, strlen(text)).kind, ERROR_NONE);
    drop_file(path);
    rig_key(' ');
    FileData saved;
    assert_int_equal(storage_read(path, CORNERS_SGF_MAX_BYTES, &saved).kind, ERROR_NONE);
    assert_non_null(strstr((char *)saved.bytes, "(;B[e10]C[meek];W["));
    assert_non_null(strstr((char *)saved.bytes, ")(;B[e9,e10]))"));
    free(saved.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_game_played_on_is_unranked_in_its_very_first_bytes),
        RIG_TEST(a_versus_match_outlasts_a_crash_between_rounds),
        RIG_TEST(a_puzzle_dropped_on_versus_is_for_any_device),
        RIG_TEST(no_game_goes_on_by_itself_without_the_focus),
        RIG_TEST(start_pauses_when_nothing_else_can),
        RIG_TEST(a_game_of_corners_is_offered_only_once_it_is_left),
        RIG_TEST(a_damaged_game_of_corners_is_set_aside),
        RIG_TEST(a_game_of_corners_keeps_its_notes_when_played_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

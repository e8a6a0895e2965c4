/* The viewer's speeds, and files that are dropped on the window. */
#include "rig.h"

#include <string.h>

static const char REPLAY[] = TESTS_FOLDER "/golden/standard.wfr";

static void drop_file(const char *path)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = path});
}

static int64_t ticks_in_a_second(void)
{
    const Game *game = rig_game();
    int64_t before = game->tick;
    rig_wait(TICKS_PER_SECOND);
    return game->tick - before;
}

TEST(it_plays_from_a_quarter_to_eight_times_as_fast)
{
    drop_file(REPLAY);
    for (int presses = 0; presses < 5; presses++) rig_key(KEY_DOWN);
    for (int ticks = TICKS_PER_SECOND / 4; ticks <= 8 * TICKS_PER_SECOND; ticks *= 2) {
        assert_in_range(ticks_in_a_second(), ticks, ticks + 1);
        rig_key(KEY_UP);
    }
    assert_in_range(ticks_in_a_second(), 8 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND + 1);
}

TEST(a_replay_dropped_in_play_opens_and_leaves_the_game_paused)
{
    rig_play((Cell){4, 8, 4});
    rig_key(' ');
    drop_file(REPLAY);
    drop_file(REPLAY);
    assert_true(rig_on("replay"));
    assert_int_equal(rig_game()->rules.well.x, 5);
    rig_key(KEY_ESCAPE);
    assert_true(rig_on("pause"));
    assert_int_equal(rig_game()->scoring.pieces, 1);
}

TEST(any_other_file_is_named_in_a_notice)
{
    static const char *const PATHS[] = {TESTS_FOLDER "/golden/standard.txt", TESTS_FOLDER,
                                        "missing %s%n.wfr"};
    for (int i = 0; i < 3; i++) {
        drop_file(PATHS[i]);
        assert_true(rig_on("title"));
        assert_non_null(strstr(services->toasts.at[i].text, PATHS[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_plays_from_a_quarter_to_eight_times_as_fast),
        RIG_TEST(a_replay_dropped_in_play_opens_and_leaves_the_game_paused),
        RIG_TEST(any_other_file_is_named_in_a_notice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

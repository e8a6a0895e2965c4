/* Walks that come round to a screen that is open already, and things that arrive over a screen. */
#include "base/words.h"
#include "rig.h"

static const char REPLAY[] = TESTS_FOLDER "/golden/wild.wfr";

/* The names of the open screens, from the lowest. */
static const char *open_screens(void)
{
    static char names[1000];
    names[0] = '\0';
    for (int i = 0; i < ui.screens.depth; i++)
        words_append(names, sizeof names, i ? " %s" : "%s", ui.screens.at[i].screen->name);
    return names;
}

static void arrive(DeviceEventKind kind)
{
    rig_feed((DeviceEvent){.kind = kind, .path = REPLAY});
}

static void open_a_placement(void)
{
    assert_true(rig_choose("review"));
    while (rig_menu()->count == 0) rig_wait(1);
    rig_key(KEY_ENTER);
}

static void lose_a_game(void)
{
    rig_play((Cell){4, 8, 4});
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    rig_wait(TICKS_PER_SECOND);
}

static void review_it_again(void)
{
    rig_key(KEY_RIGHT);
    rig_key(KEY_F1 + 1);
    open_a_placement();
}

static void touch_an_unknown_pad(void)
{
    rig_plug(0, false);
    rig_wait(30);
    devices.pads[0].raw.buttons = 1;
    rig_feed((DeviceEvent){.kind = DEVICE_RAW_PAD, .raw = devices.pads[0].raw});
}

TEST(a_review_opened_from_its_own_placement_takes_its_place)
{
    lose_a_game();
    assert_true(rig_choose("watch-the-replay"));
    for (int round = 0; round < 6; round++) {
        review_it_again();
        assert_string_equal(open_screens(), "game over replay replay-menu review replay");
    }
    rig_key(KEY_ESCAPE);
    assert_true(rig_on("review"));
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("photo-view")); /* which uses the first viewer's match */
    assert_string_equal(open_screens(), "game over replay replay-menu photo");
}

TEST(so_does_one_that_began_at_the_result)
{
    lose_a_game();
    open_a_placement();
    review_it_again();
    assert_string_equal(open_screens(), "game over review replay");
}

TEST(a_menu_that_is_open_over_the_same_match_is_gone_back_to)
{
    rig_open(&SETTINGS_SCREEN);
    rig_key(KEY_DOWN);
    rig_open(&CONTROLS_SCREEN);
    rig_open(&SETTINGS_SCREEN);
    assert_string_equal(open_screens(), "title settings");
    assert_int_equal(rig_cursor()->focus, 1);
}

TEST(a_file_or_a_link_replaces_every_replay_that_is_open)
{
    lose_a_game();
    open_a_placement();
    for (int round = 0; round < 2; round++) {
        arrive(DEVICE_CHALLENGE);
        assert_true(rig_choose("watch-it"));
        rig_key(KEY_F1 + 1);
        assert_string_equal(open_screens(), "game over challenge replay replay-menu");
        arrive(DEVICE_FILE_DROPPED);
        assert_string_equal(open_screens(), "game over replay");
    }
}

TEST(no_wait_for_a_button_goes_on_under_something_else)
{
    rig_open(&CONTROLS_SCREEN);
    assert_true(rig_choose("hold") && rig_on("capture"));
    touch_an_unknown_pad();
    assert_string_equal(open_screens(), "title controls pad-setup");
    arrive(DEVICE_FILE_DROPPED);
    assert_string_equal(open_screens(), "title controls replay");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_review_opened_from_its_own_placement_takes_its_place),
        RIG_TEST(so_does_one_that_began_at_the_result),
        RIG_TEST(a_menu_that_is_open_over_the_same_match_is_gone_back_to),
        RIG_TEST(a_file_or_a_link_replaces_every_replay_that_is_open),
        RIG_TEST(no_wait_for_a_button_goes_on_under_something_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

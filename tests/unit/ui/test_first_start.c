/* The way from the first start into the tutorial, and through it. */
#include "match/tutorial/tutorial.h"
#include "rig.h"

static void start_as_a_newcomer(void)
{
    services->settings.tutorial_offered = false;
    screen_stack_close_to(&ui.screens, 0);
    rig_go(welcome_or_title(services));
    rig_draw(&lists, 1280, 720);
}

static void assert_first_lesson_untouched(Device device)
{
    rig_wait(30);
    assert_true(rig_on("game"));
    assert_int_equal(match_tutorial(rig_match())->lesson, 0);
    assert_int_equal(rig_match()->plan.setup.before_stage, 1);
    assert_int_equal(rig_game()->scoring.pieces, 0);
    assert_int_equal(services->input.last_device, device);
    assert_int_equal(rig_slot()->device, device);
    assert_true(services->settings.tutorial_offered);
}

TEST(any_key_begins_the_tutorial)
{
    static const int KEYS[] = {' ', KEY_ENTER, KEY_DOWN, 'P', 'Y', '7', KEY_LEFT_SHIFT};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        start_as_a_newcomer();
        assert_true(rig_on("welcome"));
        rig_key(KEYS[i]);
        assert_first_lesson_untouched(DEVICE_KEYBOARD);
    }
}

TEST(so_does_any_button_of_a_pad_whose_prompts_then_show)
{
    static const PadButton BUTTONS[] = {PAD_SOUTH, PAD_EAST, PAD_START, PAD_LEFT, PAD_RIGHT_CLICK};
    rig_plug(1, true);
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        start_as_a_newcomer();
        assert_true(rig_on("welcome"));
        rig_button(1, BUTTONS[i]);
        assert_first_lesson_untouched(1);
    }
}

TEST(so_does_a_click_but_not_a_nudge_of_the_mouse)
{
    start_as_a_newcomer();
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = 900, .y = 300});
    rig_wait(1);
    assert_true(rig_on("welcome"));
    rig_click(900, 400);
    assert_first_lesson_untouched(DEVICE_KEYBOARD);
}

TEST(each_device_can_skip_to_the_title_and_is_not_asked_again)
{
    rig_plug(0, true);
    for (int way = 0; way < 3; way++) {
        start_as_a_newcomer();
        assert_true(rig_on("welcome"));
        Rect skip = services->frame.hotspots[1].rect;
        if (way == 0) rig_key(KEY_ESCAPE);
        if (way == 1) rig_button(0, PAD_BACK);
        if (way == 2) rig_click(skip.x + 5, skip.y + 5);
        assert_true(rig_on("title"));
        assert_int_equal(welcome_or_title(services).kind, GO_TO_TITLE);
    }
}

TEST(whoever_has_a_game_stored_gets_the_title)
{
    rig_play((Cell){3, 4, 3});
    rig_key(' ');
    rig_restart();
    start_as_a_newcomer();
    assert_true(rig_on("title") && rig_choose("continue"));
    rig_await("game");
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    rig_restart();
    start_as_a_newcomer();
    assert_true(rig_on("title"));
    assert_string_equal(rig_item()->id, "play");
}

TEST(the_lesson_of_fit_is_left_out_for_a_player_without_assists)
{
    for (int assists = 0; assists <= 1; assists++) {
        services->settings.handling.assists = assists;
        rig_go(GO(GO_TO_TITLE));
        rig_play_mode(MODE_TUTORIAL, false);
        int fit = 0;
        for (; !(LESSONS[fit].controls & TEACH_FIT); fit++) rig_key('Y');
        rig_wait(2);
        assert_int_equal(match_tutorial(rig_match())->lesson, fit + !assists);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_key_begins_the_tutorial),
        RIG_TEST(so_does_any_button_of_a_pad_whose_prompts_then_show),
        RIG_TEST(so_does_a_click_but_not_a_nudge_of_the_mouse),
        RIG_TEST(each_device_can_skip_to_the_title_and_is_not_asked_again),
        RIG_TEST(whoever_has_a_game_stored_gets_the_title),
        RIG_TEST(the_lesson_of_fit_is_left_out_for_a_player_without_assists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

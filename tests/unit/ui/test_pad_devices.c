/* Copies of pads, pads that leave and return, the confirm button, and the test screen. */
#include "rig.h"

#include <string.h>

enum { REAL, COPY, APART_FRAMES = 12, HOLD_FRAMES = 70 };

static const PadInfo XBOX = {.mapped = true,
                             .guid = "030000005e040000120b000001050000",
                             .raw = {4, 12, 1},
                             .identity = "xbox"};
static const PadInfo SONY_USB = {
    .mapped = true, .guid = "030000004c050000e60c000011810000", .identity = "usb-a1"};
static const PadInfo SONY_RADIO = {
    .mapped = true, .guid = "050000004c050000e60c000000810000", .identity = "radio-a1"};
static const PadInfo SWITCH = {
    .mapped = true, .guid = "030000007e0500000920000011810000", .identity = "switch-b2"};
static const PadInfo STEAMS = {.mapped = true,
                               .guid = "03000000de280000ff11000001000000",
                               .identity = "steam-slot0",
                               .is_virtual = true};

static int commands[MAX_PLAYERS];

static void count_command(void *context, int player, const char *command, bool ok)
{
    commands[player] += command != NULL;
}

static void hold(int slot, uint32_t buttons, float stick)
{
    rig_feed((DeviceEvent){
        .kind = DEVICE_PAD, .code = slot, .pad = {buttons, {stick, 0, 0, 0, -1, -1}}});
}

static void count_commands(void)
{
    memset(commands, 0, sizeof commands);
    services->tracer.note = count_command;
}

static void play_with_a_copy(void)
{
    rig_plug_pad(REAL, XBOX);
    rig_plug_pad(COPY, STEAMS);
    rig_play((Cell){5, 12, 5});
    count_commands();
}

static void tap_both(PadButton real, int lag_frames, PadButton copy)
{
    rig_button(REAL, real);
    rig_wait(lag_frames);
    rig_button(COPY, copy);
    rig_wait(APART_FRAMES);
}

static void tap_alone(int slot, PadButton button)
{
    rig_button(slot, button);
    rig_wait(APART_FRAMES);
}

static void join(int first, int second)
{
    rig_play_mode(MODE_VERSUS, false);
    tap_alone(first, PAD_SOUTH);
    tap_alone(second, PAD_SOUTH);
    rig_await("game");
    count_commands();
}

static void assert_wells(Device first, Device second)
{
    assert_int_equal(rig_slot()[0].device, first);
    assert_int_equal(rig_slot()[1].device, second);
}

TEST(a_copy_is_silent_even_if_it_lags_or_steam_has_moved_its_buttons)
{
    play_with_a_copy();
    tap_both(PAD_SOUTH, 3, PAD_EAST);
    tap_both(PAD_NORTH, 0, PAD_NORTH);
    tap_alone(COPY, PAD_WEST); /* a paddle, which the real pad's mapping lacks */
    tap_both(PAD_EAST, 1, PAD_SOUTH);
    assert_int_equal(commands[0], 3);
}

TEST(a_stick_that_is_pushed_slowly_moves_once_although_the_copy_is_more_sensitive)
{
    play_with_a_copy();
    services->settings.handling.repeat_delay_ms = 1000;
    for (int step = 0; step <= 20; step++) {
        hold(REAL, 0, (float)step / 20);
        hold(COPY, 0, fminf((float)step / 15, 1));
        rig_wait(1);
    }
    assert_int_equal(commands[0], 1);
}

TEST(a_copy_takes_over_when_its_pad_leaves)
{
    play_with_a_copy();
    for (int i = 0; i < 5; i++) tap_both(PAD_SOUTH, 0, PAD_SOUTH);
    rig_unplug(REAL);
    assert_true(rig_on("pause"));
    tap_alone(COPY, PAD_START);
    assert_false(rig_on("pause"));
}

TEST(a_copy_that_was_first_pressed_alone_is_still_found_out)
{
    play_with_a_copy();
    tap_alone(COPY, PAD_WEST);
    tap_both(PAD_SOUTH, 0, PAD_SOUTH);
    assert_int_equal(commands[0], 2);
}

TEST(two_real_pads_of_one_model_may_always_press_in_step)
{
    rig_plug_pad(REAL, XBOX);
    rig_plug_pad(COPY, XBOX);
    join(REAL, COPY);
    for (int i = 0; i < 20; i++) tap_both(PAD_NORTH, 0, PAD_NORTH);
    assert_int_equal(commands[0], 20);
    assert_int_equal(commands[1], 20);
}

TEST(a_player_on_steams_pad_may_press_in_step_with_one_on_a_real_pad)
{
    rig_plug_pad(REAL, XBOX);
    rig_plug_pad(COPY, STEAMS);
    join(REAL, COPY);
    for (int i = 0; i < 5; i++) tap_both(PAD_NORTH, 0, PAD_NORTH);
    for (int i = 0; i < 15; i++) tap_both(PAD_NORTH, 0, PAD_WEST);
    assert_int_equal(commands[0], 20);
    assert_int_equal(commands[1], 20);
}

TEST(if_those_two_join_at_the_same_moment_the_second_presses_again)
{
    rig_plug_pad(REAL, XBOX);
    rig_plug_pad(COPY, STEAMS);
    rig_play_mode(MODE_VERSUS, false);
    tap_both(PAD_SOUTH, 0, PAD_SOUTH);
    assert_wells(REAL, DEVICE_NOBODY);
    tap_alone(COPY, PAD_SOUTH);
    assert_wells(REAL, COPY);
}

static void touch_unknown_pad(bool repeated)
{
    rig_plug(REAL, false);
    rig_plug_pad(COPY, STEAMS);
    rig_wait(APART_FRAMES);
    devices.pads[REAL].raw.buttons = 1;
    rig_feed((DeviceEvent){.kind = DEVICE_RAW_PAD, .code = REAL});
    rig_wait(1);
    if (repeated) hold(COPY, 1U << PAD_WEST, 0);
    rig_wait(APART_FRAMES);
}

TEST(an_unknown_pad_needs_no_set_up_if_steam_repeats_it)
{
    touch_unknown_pad(true);
    assert_true(rig_on("title"));
    rig_wait(APART_FRAMES);
    touch_unknown_pad(false);
    assert_true(rig_on("pad-setup"));
}

TEST(a_pad_keeps_its_well_from_cable_to_bluetooth_and_a_stranger_waits)
{
    rig_plug_pad(0, XBOX);
    rig_plug_pad(1, SONY_USB);
    join(0, 1);
    rig_unplug(0);
    rig_unplug(1);
    rig_plug_pad(0, SWITCH);
    assert_wells(DEVICE_NOBODY, DEVICE_NOBODY);
    rig_plug_pad(1, SONY_RADIO);
    rig_plug_pad(2, STEAMS);
    assert_wells(DEVICE_NOBODY, 1);
    rig_plug_pad(3, SWITCH);
    assert_wells(3, 1);
}

/* The button that a prompt shows, by comparing it with how each is drawn. */
static PadButton prompted(int slot, Action action)
{
    static Vertex shown[4096];
    rig_draw(&lists, 1280, 720);
    Prompts prompts = frame_prompts(&services->frame, slot);
    draw_lists_begin(&lists, 1280, 720);
    prompt_actions(&prompts, &lists.live, at(50, 50), action, 1);
    size_t size = 4 * (size_t)lists.live.quad_count * sizeof *shown;
    assert_in_range(size, 1, sizeof shown);
    memcpy(shown, lists.live.vertices, size);
    for (PadButton button = PAD_SOUTH; button <= PAD_NORTH; button++) {
        draw_lists_begin(&lists, 1280, 720);
        prompt_control(&prompts, &lists.live, at(50, 50), button);
        if (memcmp(shown, lists.live.vertices, size) == 0) return button;
    }
    return PAD_BUTTON_COUNT;
}

static void assert_confirms_with(int slot, PadButton accept)
{
    PadButton back = accept == PAD_SOUTH ? PAD_EAST : PAD_SOUTH;
    rig_go(GO(GO_TO_TITLE));
    rig_open(&SETTINGS_SCREEN);
    rig_wait(1);
    assert_int_equal(prompted(slot, ACTION_MENU_ACCEPT), accept);
    assert_int_equal(prompted(slot, ACTION_MENU_BACK), back);
    rig_button(slot, accept);
    assert_true(rig_on("settings-page"));
    rig_button(slot, back);
    assert_true(rig_on("settings"));
}

TEST(each_pad_confirms_with_its_own_button_and_the_prompts_say_so)
{
    rig_plug_pad(0, XBOX);
    rig_plug_pad(1, SWITCH);
    assert_confirms_with(0, PAD_SOUTH);
    assert_confirms_with(1, PAD_EAST);
    services->settings.glyphs = GLYPHS_NINTENDO;
    assert_confirms_with(0, PAD_EAST);
    services->settings.confirm = CONFIRM_SOUTH;
    assert_confirms_with(1, PAD_SOUTH);
    services->settings.glyphs = GLYPHS_AUTO;
    services->settings.confirm = CONFIRM_EAST;
    assert_confirms_with(0, PAD_EAST);
}

TEST(a_switch_pad_joins_by_a_and_leaves_by_b)
{
    rig_plug_pad(0, SWITCH);
    rig_play_mode(MODE_VERSUS, false);
    rig_button(0, PAD_EAST);
    rig_button(0, PAD_EAST);
    assert_true(rig_on("join"));
    rig_button(0, PAD_SOUTH);
    assert_true(rig_on("title"));
}

static void open_the_test(PadInfo pad)
{
    rig_plug_pad(0, pad);
    rig_open(&CONTROLS_SCREEN);
    assert_true(rig_choose("test-the-gamepads"));
}

static void hold_long(PadButton button)
{
    hold(0, 1U << button, 0);
    rig_wait(HOLD_FRAMES);
    hold(0, 0, 0);
    rig_wait(1);
}

TEST(no_tap_leaves_the_test_and_only_holding_the_pads_own_back_button_does)
{
    open_the_test(SWITCH);
    for (PadButton button = 0; button < PAD_BUTTON_COUNT; button++) tap_alone(0, button);
    hold_long(PAD_EAST);
    assert_true(rig_on("pad-test"));
    hold_long(PAD_SOUTH);
    assert_true(rig_on("controls"));
}

TEST(a_pad_that_leaves_in_mid_hold_gives_no_order)
{
    open_the_test(XBOX);
    hold(0, 1U << PAD_NORTH, 0);
    rig_wait(HOLD_FRAMES);
    rig_unplug(0);
    rig_wait(HOLD_FRAMES);
    assert_true(rig_on("pad-test"));
    rig_key(KEY_ESCAPE);
    assert_true(rig_on("controls"));
}

TEST(a_known_pad_can_be_set_up_again_and_its_answers_do_not_work_the_menu)
{
    open_the_test(XBOX);
    hold_long(PAD_NORTH);
    tap_alone(0, PAD_EAST);
    assert_true(rig_on("pad-setup"));
    rig_key(KEY_ESCAPE);
    hold_long(PAD_EAST);
    assert_true(rig_on("controls"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_copy_is_silent_even_if_it_lags_or_steam_has_moved_its_buttons),
        RIG_TEST(a_stick_that_is_pushed_slowly_moves_once_although_the_copy_is_more_sensitive),
        RIG_TEST(a_copy_takes_over_when_its_pad_leaves),
        RIG_TEST(a_copy_that_was_first_pressed_alone_is_still_found_out),
        RIG_TEST(two_real_pads_of_one_model_may_always_press_in_step),
        RIG_TEST(a_player_on_steams_pad_may_press_in_step_with_one_on_a_real_pad),
        RIG_TEST(if_those_two_join_at_the_same_moment_the_second_presses_again),
        RIG_TEST(an_unknown_pad_needs_no_set_up_if_steam_repeats_it),
        RIG_TEST(a_pad_keeps_its_well_from_cable_to_bluetooth_and_a_stranger_waits),
        RIG_TEST(each_pad_confirms_with_its_own_button_and_the_prompts_say_so),
        RIG_TEST(a_switch_pad_joins_by_a_and_leaves_by_b),
        RIG_TEST(no_tap_leaves_the_test_and_only_holding_the_pads_own_back_button_does),
        RIG_TEST(a_pad_that_leaves_in_mid_hold_gives_no_order),
        RIG_TEST(a_known_pad_can_be_set_up_again_and_its_answers_do_not_work_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

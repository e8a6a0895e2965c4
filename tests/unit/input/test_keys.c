#include "input/rig.h"

#include "well/rules.h"

static void focus(bool focused)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS, .down = focused});
}

TEST(a_tap_within_one_frame_counts_once)
{
    rig_tap(KEY_LEFT);
    rig_wait(500);
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(presses_in_one_frame_keep_their_order)
{
    rig_tap(' ');
    rig_tap(KEY_LEFT);
    rig_tap('W');
    rig_tap('Q');
    rig_tap('W');
    assert_sent(ACTION_HARD_DROP, ACTION_MOVE_LEFT, ACTION_TIP_AWAY, ACTION_SPIN_ANTICLOCKWISE,
                ACTION_TIP_AWAY);
}

TEST(a_slow_frame_does_not_make_a_tap_into_a_hold)
{
    rig_key(KEY_LEFT, true);
    rig.now += 400 * MS;
    rig_key(KEY_LEFT, false);
    rig_frame(0);
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(only_moves_soft_drop_and_undo_repeat_in_play)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        if (!bindings_offer(CONTROLS_WELL, action)) continue;
        rig_reset(NULL);
        rig.input.has_targets = true;
        rig_key(bindings_control(&rig.bindings, KEYBOARD, action), true);
        rig_wait(600);
        assert_int_equal(rig.sent[0].action, action);
        assert_int_equal(rig.count > 1, action_is_move(action) || action == ACTION_SOFT_DROP ||
                                            action == ACTION_UNDO || action == ACTION_REDO);
    }
}

TEST(the_desktops_own_repeat_is_ignored)
{
    for (int i = 0; i < 3; i++) rig_key(' ', true);
    assert_sent(ACTION_HARD_DROP);
}

TEST(repeats_are_the_same_at_every_frame_rate)
{
    static const int RATES[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        rig_reset(NULL);
        rig_key(KEY_RIGHT, true);
        for (int frame = 1; frame <= RATES[i]; frame++)
            rig_frame((int64_t)frame * 1000 * MS / RATES[i] - rig.now);
        assert_int_equal(rig.count, 18);
        for (int n = 1; n < rig.count; n++) {
            assert_true(rig.sent[n].repeat);
            assert_int_equal(rig.sent[n].time, (167 + 50 * (n - 1)) * MS);
        }
    }
}

TEST(soft_drop_has_its_own_speed_and_no_delay)
{
    rig.handling.soft_drop_speed = 20;
    rig_key('R', true);
    rig_wait(1000);
    assert_int_equal(rig.count, 21);
}

TEST(interval_zero_crosses_the_widest_well_at_once)
{
    rig.handling.repeat_interval_ms = 0;
    rig_key(KEY_LEFT, true);
    rig_wait(166);
    assert_sent(ACTION_MOVE_LEFT);
    rig_wait(1);
    assert_int_equal(rig.count, MAX_SIDE - 1);
}

TEST(a_stall_is_not_caught_up)
{
    rig_key(KEY_LEFT, true);
    rig_frame(5000 * MS);
    assert_sent(ACTION_MOVE_LEFT, ACTION_MOVE_LEFT);
}

TEST(the_later_of_two_opposite_keys_wins_until_it_is_let_go)
{
    rig_key(KEY_LEFT, true);
    rig_wait(100);
    rig_key(KEY_RIGHT, true);
    rig_wait(170);
    assert_sent(ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT, ACTION_MOVE_RIGHT);
    rig_key(KEY_RIGHT, false);
    rig_wait(166);
    assert_nothing_sent();
    rig_wait(1);
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(two_keys_make_a_diagonal_and_a_turn_does_not_stop_it)
{
    rig_key(KEY_LEFT, true);
    rig_key(KEY_UP, true);
    rig_wait(100);
    rig_tap('E');
    rig_wait(70);
    assert_sent(ACTION_MOVE_LEFT, ACTION_MOVE_AWAY, ACTION_SPIN_CLOCKWISE, ACTION_MOVE_LEFT,
                ACTION_MOVE_AWAY);
}

TEST(two_keys_for_one_action_do_not_double_its_speed)
{
    rig_key('R', true);
    rig_key(KEY_LEFT_SHIFT, true);
    rig_wait(1000);
    assert_int_equal(rig.count, 2 + 30);
}

TEST(losing_focus_lets_go_of_everything)
{
    rig_key(KEY_LEFT, true);
    rig_key('J', true);
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    assert_true(input_amount(&rig.input, DEVICE_KEYBOARD, ACTION_ORBIT_LEFT) == 1);
    rig.count = 0;
    focus(false);
    rig_wait(300);
    focus(true);
    rig_wait(300);
    assert_true(input_amount(&rig.input, DEVICE_KEYBOARD, ACTION_ORBIT_LEFT) == 0);
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = 5});
    rig_key(KEY_LEFT, true); /* its release never came */
    assert_sent(ACTION_POINT, ACTION_MOVE_LEFT);
}

TEST(pads_are_ignored_without_focus_and_stay_so_until_pressed_anew)
{
    focus(false);
    rig_buttons(BIT(PAD_LEFT) | BIT(PAD_BACK));
    rig_trigger(1);
    focus(true);
    rig_wait(100);
    rig_buttons(BIT(PAD_LEFT));
    rig_wait(400);
    assert_nothing_sent();
}

TEST(the_press_that_closes_a_menu_does_not_reach_the_piece)
{
    rig.closes_menu = ACTION_MENU_ACCEPT;
    input_set_context(&rig.input, INPUT_MENU);
    rig_key(KEY_DOWN, true);
    rig_key(' ', true);
    rig_wait(500);
    rig_key(' ', false);
    assert_sent(ACTION_MENU_DOWN, ACTION_MENU_ACCEPT);

    input_set_context(&rig.input, INPUT_MENU);
    rig_buttons(BIT(PAD_SOUTH));
    rig_wait(500);
    rig_buttons(0);
    assert_sent(ACTION_MENU_ACCEPT);
}

TEST(nor_does_another_in_the_same_report)
{
    rig.closes_menu = ACTION_MENU_ACCEPT;
    input_set_context(&rig.input, INPUT_MENU);
    rig.pads[0].axes[AXIS_RIGHT_TRIGGER] = 1;
    rig_buttons(BIT(PAD_SOUTH) | BIT(PAD_EAST));
    rig_wait(500);
    assert_sent(ACTION_MENU_ACCEPT);
}

TEST(menus_work_with_nothing_bound)
{
    for (int kind = 0; kind < DEVICE_KIND_COUNT; kind++)
        for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
            for (int slot = 0; slot < BINDING_SLOTS; slot++)
                rig.bindings.of[kind][action][slot] = CONTROL_NONE;
    rig_tap(KEY_ESCAPE);
    rig_buttons(BIT(PAD_START));
    input_set_context(&rig.input, INPUT_MENU);
    rig_tap(KEY_ENTER);
    rig_buttons(BIT(PAD_DOWN));
    assert_sent(ACTION_PAUSE, ACTION_PAUSE, ACTION_MENU_ACCEPT, ACTION_MENU_DOWN);
}

TEST(alt_enter_is_fullscreen_and_chooses_nothing)
{
    input_set_context(&rig.input, INPUT_MENU);
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = KEY_ENTER, .down = true, .alt = true});
    assert_sent(ACTION_FULLSCREEN);
}

TEST(capture_reports_the_control_and_nothing_else)
{
    input_set_context(&rig.input, INPUT_CAPTURE);
    rig_key(KEY_LEFT, true);
    rig_buttons(BIT(PAD_BACK));
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_LEFT));
    rig_buttons(0);
    rig_wait(500);
    assert_int_equal(rig.sent[0].control, KEY_LEFT);
    assert_int_equal(rig.sent[1].control, WITH_BACK + PAD_LEFT);
    assert_sent(ACTION_CAPTURED, ACTION_CAPTURED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_tap_within_one_frame_counts_once),
        RIG_TEST(presses_in_one_frame_keep_their_order),
        RIG_TEST(a_slow_frame_does_not_make_a_tap_into_a_hold),
        RIG_TEST(only_moves_soft_drop_and_undo_repeat_in_play),
        RIG_TEST(the_desktops_own_repeat_is_ignored),
        RIG_TEST(repeats_are_the_same_at_every_frame_rate),
        RIG_TEST(soft_drop_has_its_own_speed_and_no_delay),
        RIG_TEST(interval_zero_crosses_the_widest_well_at_once),
        RIG_TEST(a_stall_is_not_caught_up),
        RIG_TEST(the_later_of_two_opposite_keys_wins_until_it_is_let_go),
        RIG_TEST(two_keys_make_a_diagonal_and_a_turn_does_not_stop_it),
        RIG_TEST(two_keys_for_one_action_do_not_double_its_speed),
        RIG_TEST(losing_focus_lets_go_of_everything),
        RIG_TEST(pads_are_ignored_without_focus_and_stay_so_until_pressed_anew),
        RIG_TEST(the_press_that_closes_a_menu_does_not_reach_the_piece),
        RIG_TEST(nor_does_another_in_the_same_report),
        RIG_TEST(menus_work_with_nothing_bound),
        RIG_TEST(alt_enter_is_fullscreen_and_chooses_nothing),
        RIG_TEST(capture_reports_the_control_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

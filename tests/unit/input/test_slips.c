/* Worn hardware and quick fingers: only what was meant may act. */
#include "input/rig.h"

#include <stdlib.h>

static void use(ControlSet set, PadLayout layout)
{
    rig.bindings = bindings_default(set, layout);
}

static void right_stick(float y)
{
    rig.pads[0].axes[AXIS_RIGHT_Y] = y;
    rig_buttons(rig.pads[0].buttons);
}

TEST(a_chattering_key_drops_one_piece_and_a_quick_finger_two)
{
    for (int gap = 2; gap <= 30; gap++) {
        rig_tap(' ');
        rig_wait(gap);
        rig_key(' ', true);
        rig_wait(80);
        rig_key(' ', false);
        rig_wait(gap);
        rig_tap(' ');
        assert_sent(ACTION_HARD_DROP);
        rig_wait(50);
    }
}

TEST(so_does_a_trigger_that_is_a_switch_and_a_key_that_places_in_corners)
{
    for (int i = 0; i < 6; i++, rig_wait(25)) rig_trigger((float)(~i & 1));
    assert_sent(ACTION_HARD_DROP);
    use(CONTROLS_CORNERS, PAD_LAYOUT_STANDARD);
    rig_tap(KEY_ENTER);
    rig_wait(20);
    rig_tap(KEY_ENTER);
    assert_sent(ACTION_HARD_DROP);
}

TEST(a_key_that_chatters_as_it_leaves_a_menu_drops_nothing)
{
    input_set_context(&rig.input, INPUT_MENU);
    rig.closes_menu = ACTION_MENU_ACCEPT;
    rig_tap(' ');
    rig_wait(10);
    rig_tap(' ');
    assert_sent(ACTION_MENU_ACCEPT);
}

TEST(one_players_drop_does_not_guard_anothers)
{
    rig_tap(' ');
    rig_trigger(1);
    assert_sent(ACTION_HARD_DROP, ACTION_HARD_DROP);
}

TEST(brushing_up_drops_nothing_in_classic_but_rolling_onto_it_does)
{
    use(CONTROLS_CLASSIC, PAD_LAYOUT_STANDARD);
    rig.handling.repeat_delay_ms = 1000;
    const uint32_t brushes[] = {BIT(PAD_LEFT), BIT(PAD_LEFT) | BIT(PAD_UP), BIT(PAD_LEFT),
                                BIT(PAD_LEFT) | BIT(PAD_UP)};
    for (int i = 0; i < 4; i++, rig_wait(100)) rig_buttons(brushes[i]);
    rig_buttons(BIT(PAD_UP)); /* as the thumb lifts */
    rig_wait(20);
    rig_buttons(0);
    rig_wait(100);
    assert_sent(ACTION_MOVE_LEFT);

    rig_buttons(BIT(PAD_RIGHT) | BIT(PAD_UP));
    rig_buttons(BIT(PAD_UP));
    rig_wait(200);
    assert_sent(ACTION_MOVE_RIGHT, ACTION_HARD_DROP);
}

TEST(a_roll_between_back_and_a_button_is_two_presses_in_either_order)
{
    for (int gap = 0; gap <= 140; gap += 10) {
        rig_buttons(BIT(PAD_BACK));
        rig_wait(gap);
        rig_buttons(BIT(PAD_BACK) | BIT(PAD_SOUTH));
        rig_buttons(0);
        assert_sent(ACTION_HOLD, ACTION_TIP_NEARER);
        rig_buttons(BIT(PAD_SOUTH));
        rig_wait(gap);
        rig_buttons(BIT(PAD_BACK) | BIT(PAD_SOUTH));
        rig_buttons(0);
        assert_sent(ACTION_TIP_NEARER, ACTION_HOLD);
    }
}

TEST(a_slow_tap_of_back_holds)
{
    rig_buttons(BIT(PAD_BACK));
    rig_wait(450);
    rig_buttons(0);
    assert_sent(ACTION_HOLD);
}

/* The stick's lead over Back runs from well before to well after, and either is let go first. */
TEST(back_and_a_stick_zoom_in_whichever_order_they_come_and_go)
{
    for (int n = 0; n < 2 * 13; n++) {
        int lead = 300 - n / 2 * 50;
        for (int part = 0; part < 2; part++, rig_wait(abs(lead)))
            part == (lead < 0) ? right_stick(-1) : rig_buttons(BIT(PAD_BACK));
        rig_wait(400);
        assert_true(input_amount(&rig.input, 0, ACTION_ZOOM_IN) == 1);
        n % 2 ? right_stick(0) : rig_buttons(0);
        rig_wait(100);
        assert_true(input_amount(&rig.input, 0, ACTION_ORBIT_UP) == 0);
        n % 2 ? rig_buttons(0) : right_stick(0);
        rig_wait(100);
        for (int i = 0; i < rig.count; i++) assert_int_not_equal(rig.sent[i].action, ACTION_HOLD);
        rig.count = 0;
    }
}

TEST(a_stick_that_has_begun_to_pan_stops_moving_the_piece)
{
    rig_stick(1, 0);
    rig_buttons(BIT(PAD_BACK));
    rig_wait(400);
    rig.count = 0;
    rig_wait(400);
    rig_buttons(0);
    rig_wait(400);
    assert_nothing_sent();
}

TEST(a_roll_from_back_to_the_stick_holds_and_then_moves)
{
    rig_buttons(BIT(PAD_BACK));
    rig_wait(50);
    rig_stick(1, 0);
    rig_wait(50);
    rig_stick(0, 0);
    rig_buttons(0);
    rig_wait(500);
    assert_sent(ACTION_HOLD, ACTION_MOVE_RIGHT);
}

TEST(experts_hold_fires_on_the_press)
{
    use(CONTROLS_WELL, PAD_LAYOUT_EXPERT);
    rig.pads[0].axes[AXIS_LEFT_TRIGGER] = 1;
    rig_buttons(0);
    assert_sent(ACTION_HOLD);
}

TEST(with_assists_off_nothing_asks_for_one)
{
    rig.handling.assists = false;
    rig_tap('F');
    rig_tap('H');
    rig_buttons(BIT(PAD_BACK));
    rig_wait(200);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_SOUTH));
    assert_sent(ACTION_HOLD, ACTION_TIP_NEARER);
}

TEST(neither_back_nor_the_rest_of_a_chord_counts_as_held)
{
    rig_buttons(BIT(PAD_BACK));
    assert_false(input_is_held(&rig.input, 0, ACTION_HOLD));
    rig_wait(200);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_NORTH));
    rig_buttons(BIT(PAD_NORTH) | BIT(PAD_WEST));
    assert_false(input_is_held(&rig.input, 0, ACTION_TIP_AWAY));
    assert_true(input_is_held(&rig.input, 0, ACTION_TIP_LEFT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_chattering_key_drops_one_piece_and_a_quick_finger_two),
        RIG_TEST(so_does_a_trigger_that_is_a_switch_and_a_key_that_places_in_corners),
        RIG_TEST(a_key_that_chatters_as_it_leaves_a_menu_drops_nothing),
        RIG_TEST(one_players_drop_does_not_guard_anothers),
        RIG_TEST(brushing_up_drops_nothing_in_classic_but_rolling_onto_it_does),
        ORIGINAL_TEST(a_roll_between_back_and_a_button_is_two_presses_in_either_order),
        ORIGINAL_TEST(a_slow_tap_of_back_holds),
        ORIGINAL_TEST(back_and_a_stick_zoom_in_whichever_order_they_come_and_go),
        ORIGINAL_TEST(a_stick_that_has_begun_to_pan_stops_moving_the_piece),
        ORIGINAL_TEST(a_roll_from_back_to_the_stick_holds_and_then_moves),
        RIG_TEST(experts_hold_fires_on_the_press),
        ORIGINAL_TEST(with_assists_off_nothing_asks_for_one),
        ORIGINAL_TEST(neither_back_nor_the_rest_of_a_chord_counts_as_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

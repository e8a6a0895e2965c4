#include "input/rig.h"

#include "well/rng.h"

#include <math.h>

static void stick_at(float degrees_from_right)
{
    float radians = degrees_from_right * 0.0174533F;
    rig_stick(cosf(radians), sinf(radians));
}

static float noise(Rng *rng, float most)
{
    return most * (float)(rng_below(rng, 201) - 100) / 100;
}

TEST(a_stick_that_rests_off_centre_moves_nothing)
{
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        rig.pads[0].axes[AXIS_RIGHT_X] = 0.03F + noise(&rng, 0.1F);
        rig_stick(0.2F + noise(&rng, 0.1F), noise(&rng, 0.1F));
        rig_wait(4);
        assert_true(input_amount(&rig.input, 0, ACTION_ORBIT_RIGHT) == 0);
    }
    assert_nothing_sent();
}

TEST(the_dead_zone_is_round)
{
    for (int degrees = 0; degrees < 360; degrees += 15) {
        float x = cosf((float)degrees * 0.0174533F);
        float y = sinf((float)degrees * 0.0174533F);
        rig_reset(NULL);
        rig_stick(0.43F * x, 0.43F * y);
        assert_int_equal(rig.count, 0);
        rig_stick(0.46F * x, 0.46F * y);
        assert_int_equal(rig.count, 1);
    }
}

TEST(a_wobble_at_the_diagonal_is_one_direction)
{
    for (int i = 0; i < 20; i++) stick_at(i % 2 ? 55 : 40);
    assert_sent(ACTION_MOVE_RIGHT);
    for (int i = 0; i < 20; i++) stick_at(i % 2 ? 35 : 65);
    rig_wait(170);
    assert_sent(ACTION_MOVE_NEARER, ACTION_MOVE_NEARER);
}

TEST(a_wobble_at_the_edge_of_the_dead_zone_is_one_press)
{
    for (int i = 0; i < 20; i++) rig_stick(i % 2 ? 0.38F : 0.5F, 0);
    assert_sent(ACTION_MOVE_RIGHT);
}

TEST(a_stick_that_springs_back_does_not_move_the_other_way)
{
    rig_stick(-1, 0);
    rig_wait(50);
    rig_stick(0.6F, 0);
    rig_wait(20);
    rig_stick(0, 0);
    rig_wait(300);
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(a_quick_reversal_does)
{
    rig_stick(-1, 0);
    rig_stick(1, 0);
    assert_sent(ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT);
    rig_stick(-0.7F, 0);
    rig_wait(64);
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(a_trigger_is_on_at_60_percent_and_off_below_30)
{
    rig_trigger(0.58F);
    assert_nothing_sent();
    for (int i = 0; i < 20; i++) rig_trigger(i % 2 ? 0.32F : 0.62F);
    assert_sent(ACTION_HARD_DROP);
    rig_trigger(0.28F);
    rig_wait(50);
    rig_trigger(0.62F);
    assert_sent(ACTION_HARD_DROP);
}

TEST(a_trigger_without_a_mapping_is_released)
{
    rig.pads[0] = (PadState){0};
    rig_buttons(0);
    rig_wait(500);
    assert_nothing_sent();
    assert_true(input_amount(&rig.input, 0, ACTION_HOLD) == 0);
}

TEST(a_device_with_axes_at_one_end_moves_nothing_and_the_real_pad_works)
{
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_PLUGGED});
    rig_feed((DeviceEvent){.kind = DEVICE_RAW_PAD});
    rig_feed((DeviceEvent){.kind = DEVICE_PAD, .pad.axes = {-1, -1, -1, -1, -1, -1}});
    rig_wait(500);
    assert_true(input_amount(&rig.input, 0, ACTION_ORBIT_LEFT) == 0);
    assert_true(input_amount(&rig.input, 0, ACTION_ORBIT_UP) == 0);
    rig_plug(1);
    rig_feed((DeviceEvent){.kind = DEVICE_PAD, .code = 1, .pad.buttons = BIT(PAD_NORTH)});
    assert_int_equal(rig.input.last_device, 1);
    assert_sent(ACTION_TIP_AWAY);
}

TEST(an_unplugged_pad_lets_go_and_works_when_it_is_back)
{
    rig_buttons(BIT(PAD_LEFT));
    rig_buttons(BIT(PAD_LEFT) | BIT(PAD_BACK));
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_UNPLUGGED});
    rig_wait(500);
    assert_sent(ACTION_MOVE_LEFT);
    rig_plug(0);
    rig_buttons(BIT(PAD_LEFT));
    assert_sent(ACTION_MOVE_LEFT);
}

TEST(one_pad_does_not_release_another)
{
    rig_plug(1);
    rig_buttons(BIT(PAD_LEFT));
    rig_feed((DeviceEvent){.kind = DEVICE_PAD, .code = 1, .pad.buttons = BIT(PAD_LEFT)});
    rig_feed((DeviceEvent){.kind = DEVICE_PAD, .code = 1});
    rig_wait(170);
    assert_int_equal(rig.sent[2].device, 0);
    assert_sent(ACTION_MOVE_LEFT, ACTION_MOVE_LEFT, ACTION_MOVE_LEFT);
}

TEST(in_one_report_the_drop_comes_last_whatever_it_is_bound_to)
{
    rig.pads[0].axes[AXIS_RIGHT_TRIGGER] = 1;
    rig_buttons(BIT(PAD_LEFT));
    assert_sent(ACTION_MOVE_LEFT, ACTION_HARD_DROP);

    rig_reset(NULL);
    rig.bindings = bindings_default(CONTROLS_CLASSIC, PAD_LAYOUT_STANDARD);
    bindings_assign(&rig.bindings, GAMEPAD, ACTION_HARD_DROP, 0, PAD_SOUTH);
    rig_buttons(BIT(PAD_SOUTH) | BIT(PAD_LEFT));
    assert_sent(ACTION_MOVE_LEFT, ACTION_HARD_DROP);
}

TEST(a_worn_button_drops_one_piece)
{
    rig.bindings = bindings_default(CONTROLS_CLASSIC, PAD_LAYOUT_STANDARD);
    for (int i = 0; i < 4; i++) {
        rig_buttons(i % 2 ? 0 : BIT(PAD_UP));
        rig_wait(i ? 8 : 100);
    }
    assert_sent(ACTION_HARD_DROP);
    rig_wait(40);
    rig_buttons(BIT(PAD_UP));
    assert_sent(ACTION_HARD_DROP);
}

TEST(back_holds_when_tapped_and_shifts_when_held)
{
    rig_buttons(BIT(PAD_BACK));
    rig_wait(100);
    assert_false(input_asks_for_help(&rig.input, 0, rig.now));
    rig_buttons(0);
    assert_sent(ACTION_HOLD);

    rig_buttons(BIT(PAD_BACK));
    rig_wait(160);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_NORTH));
    rig_stick(1, 0);
    assert_true(input_amount(&rig.input, 0, ACTION_PAN_RIGHT) == 1);
    rig_buttons(0); /* before the stick is back */
    rig_wait(500);
    assert_sent(ACTION_HINT, ACTION_PAN_RIGHT);

    rig_buttons(BIT(PAD_BACK));
    rig_wait(800);
    assert_true(input_asks_for_help(&rig.input, 0, rig.now));
    rig_buttons(0);
    assert_nothing_sent();
}

TEST(rolling_from_back_onto_the_dpad_holds_and_then_moves)
{
    rig_buttons(BIT(PAD_BACK));
    rig_wait(60);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_LEFT));
    rig_wait(20);
    rig_buttons(BIT(PAD_LEFT));
    assert_sent(ACTION_HOLD, ACTION_MOVE_LEFT);
}

TEST(start_pauses_even_if_back_is_stuck)
{
    rig_buttons(BIT(PAD_BACK));
    rig_wait(2000);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_START));
    assert_sent(ACTION_PAUSE);
}

TEST(back_and_start_retry_however_close_together)
{
    for (int gap = 0; gap <= 1500; gap += 50) {
        if (gap) rig_buttons(BIT(PAD_BACK));
        rig_wait(gap);
        rig_buttons(BIT(PAD_BACK) | BIT(PAD_START));
        rig_buttons(0);
        assert_sent(ACTION_RETRY);
    }
}

TEST(a_pad_whose_back_is_stuck_from_the_start_still_plays)
{
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_PLUGGED});
    rig_buttons(BIT(PAD_BACK));
    rig_wait(1000);
    rig_buttons(BIT(PAD_BACK) | BIT(PAD_NORTH));
    rig_buttons(0);
    assert_sent(ACTION_TIP_AWAY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_stick_that_rests_off_centre_moves_nothing),
        RIG_TEST(the_dead_zone_is_round),
        RIG_TEST(a_wobble_at_the_diagonal_is_one_direction),
        RIG_TEST(a_wobble_at_the_edge_of_the_dead_zone_is_one_press),
        RIG_TEST(a_stick_that_springs_back_does_not_move_the_other_way),
        RIG_TEST(a_quick_reversal_does),
        RIG_TEST(a_trigger_is_on_at_60_percent_and_off_below_30),
        RIG_TEST(a_trigger_without_a_mapping_is_released),
        RIG_TEST(a_device_with_axes_at_one_end_moves_nothing_and_the_real_pad_works),
        RIG_TEST(an_unplugged_pad_lets_go_and_works_when_it_is_back),
        RIG_TEST(one_pad_does_not_release_another),
        RIG_TEST(in_one_report_the_drop_comes_last_whatever_it_is_bound_to),
        RIG_TEST(a_worn_button_drops_one_piece),
        ORIGINAL_TEST(back_holds_when_tapped_and_shifts_when_held),
        ORIGINAL_TEST(rolling_from_back_onto_the_dpad_holds_and_then_moves),
        RIG_TEST(back_and_start_retry_however_close_together),
        ORIGINAL_TEST(back_and_start_retry_however_close_together),
        RIG_TEST(start_pauses_even_if_back_is_stuck),
        ORIGINAL_TEST(start_pauses_even_if_back_is_stuck),
        RIG_TEST(a_pad_whose_back_is_stuck_from_the_start_still_plays),
        ORIGINAL_TEST(a_pad_whose_back_is_stuck_from_the_start_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

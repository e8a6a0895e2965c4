/* The standard layout, in which Back only makes chords. */
#include "input/rig.h"

#include "well/rng.h"

enum { BACK = BIT(PAD_BACK), SOUTH = BIT(PAD_SOUTH) };

static void push(int axis, float amount)
{
    rig.pads[0].axes[axis] = amount;
    rig_buttons(rig.pads[0].buttons);
}

static void buttons_for(uint32_t buttons, int milliseconds)
{
    rig_buttons(buttons);
    rig_wait(milliseconds);
}

static int commands_sent(void)
{
    int count = 0;
    for (int i = 0; i < rig.count; i++) count += action_is_command(rig.sent[i].action);
    rig.count = 0;
    return count;
}

TEST(hold_acts_on_the_press_of_the_trigger_and_once)
{
    push(AXIS_LEFT_TRIGGER, 1);
    assert_sent(ACTION_HOLD);
    rig_wait(1000);
    push(AXIS_LEFT_TRIGGER, -1);
    assert_nothing_sent();
}

TEST(back_alone_lists_the_controls_at_once_and_does_nothing_else)
{
    for (int held = 0; held <= 1000; held += 50) {
        buttons_for(BACK, held);
        assert_true(input_asks_for_help(&rig.input, 0, rig.now));
        buttons_for(0, 100);
        assert_int_equal(input_asks_for_help(&rig.input, 0, rig.now),
                         held < 350); /* a tap's list stays a while */
        rig_wait(3000);
        assert_false(input_asks_for_help(&rig.input, 0, rig.now));
        assert_nothing_sent();
    }
}

/* The stick leads Back by `lead` ms, or follows it if that is negative. */
static void check_stick_chord(int axis, Action meant, int lead, int length, bool back_goes_first)
{
    if (lead > 0) push(axis, -1);
    rig_wait(lead);
    rig.count = 0; /* until now it is a move, or an orbit */
    buttons_for(BACK, -lead);
    push(axis, -1);
    assert_true(input_amount(&rig.input, 0, meant) == 1);
    rig_wait(length);
    back_goes_first ? rig_buttons(0) : push(axis, 0);
    rig_wait(400);
    assert_true(input_amount(&rig.input, 0, ACTION_ORBIT_UP) == 0);
    push(axis, 0);
    buttons_for(0, 100);
    assert_int_equal(commands_sent(), 0);
}

TEST(from_the_press_of_back_a_pan_or_a_zoom_neither_moves_nor_holds_the_piece)
{
    for (int lead = -400; lead <= 400; lead += 20)
        for (int length = 0; length <= 800; length += 10 + length / 2)
            for (int back_first = 0; back_first <= 1; back_first++) {
                check_stick_chord(AXIS_LEFT_X, ACTION_PAN_LEFT, lead, length, back_first);
                check_stick_chord(AXIS_RIGHT_Y, ACTION_ZOOM_IN, lead, length, back_first);
            }
}

TEST(a_roll_between_back_and_south_tips_however_slow_the_thumb)
{
    for (int lead = 0; lead <= 700; lead += 10)
        for (int overlap = 0; overlap < 80; overlap += 5)
            for (int from_back = 0; from_back <= 1; from_back++) {
                buttons_for(from_back ? BACK : SOUTH, lead);
                buttons_for(BACK | SOUTH, overlap);
                buttons_for(from_back ? SOUTH : BACK, 300);
                buttons_for(0, 100);
                assert_sent(ACTION_TIP_NEARER);
            }
}

TEST(a_brush_of_back_during_a_tip_is_no_chord_either)
{
    buttons_for(BACK, 20);
    buttons_for(BACK | SOUTH, 60);
    buttons_for(BACK, 60);
    rig_buttons(0);
    assert_sent(ACTION_TIP_NEARER);
}

TEST(a_button_under_a_back_that_stays_down_is_a_chord_however_soon_and_brief)
{
    for (int lead = 0; lead <= 1000; lead += 20)
        for (int length = 0; length <= 300; length += 20) {
            buttons_for(BACK, lead);
            buttons_for(BACK | SOUTH, length);
            buttons_for(BACK, 160 - lead - length);
            buttons_for(0, 100);
            assert_sent(ACTION_FIT);
        }
}

TEST(a_chord_waits_80_ms_and_not_at_all_under_a_thumb_at_rest)
{
    buttons_for(BACK, 150);
    buttons_for(BACK | SOUTH, 80);
    assert_sent(ACTION_FIT);
    buttons_for(BACK, 500);
    buttons_for(BACK | BIT(PAD_LEFT_CLICK), 1);
    assert_sent(ACTION_XRAY);
    buttons_for(BIT(PAD_LEFT_CLICK), 500);
    assert_nothing_sent();
}

TEST(a_chord_repeats_only_while_its_button_is_down)
{
    buttons_for(BACK, 200);
    buttons_for(BACK | BIT(PAD_WEST), 20);
    buttons_for(BACK, 1000);
    assert_sent(ACTION_UNDO);
    buttons_for(BACK | BIT(PAD_WEST), 380);
    assert_sent(ACTION_UNDO, ACTION_UNDO);
}

TEST(a_button_that_waits_is_forgotten_when_a_menu_opens)
{
    buttons_for(BACK | SOUTH, 20);
    input_set_context(&rig.input, INPUT_MENU);
    buttons_for(SOUTH, 300);
    assert_nothing_sent();
}

TEST(whatever_back_does_each_press_acts_once_and_in_order)
{
    static const struct {
        PadButton button;
        Action alone, chord;
    } PRESSES[] = {{PAD_SOUTH, ACTION_TIP_NEARER, ACTION_FIT},
                   {PAD_NORTH, ACTION_TIP_AWAY, ACTION_HINT},
                   {PAD_LEFT_BUMPER, ACTION_SPIN_ANTICLOCKWISE, ACTION_SWING_LEFT},
                   {PAD_RIGHT_CLICK, ACTION_NEXT_VIEW, ACTION_NEXT_VIEW}};
    Rng rng = {1};
    int pressed[MAX_SENT];
    int count = 0;
    while (count < MAX_SENT) {
        int choice = rng_below(&rng, 5);
        uint32_t changed = choice == 4 ? BACK : BIT(PRESSES[choice].button);
        if (changed != BACK && !(rig.pads[0].buttons & changed)) pressed[count++] = choice;
        buttons_for(rig.pads[0].buttons ^ changed, rng_below(&rng, 120));
    }
    rig_buttons(0);
    assert_int_equal(rig.count, count);
    for (int i = 0; i < count; i++)
        assert_true(rig.sent[i].action == PRESSES[pressed[i]].alone ||
                    rig.sent[i].action == PRESSES[pressed[i]].chord);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(hold_acts_on_the_press_of_the_trigger_and_once),
        RIG_TEST(back_alone_lists_the_controls_at_once_and_does_nothing_else),
        RIG_TEST(from_the_press_of_back_a_pan_or_a_zoom_neither_moves_nor_holds_the_piece),
        RIG_TEST(a_roll_between_back_and_south_tips_however_slow_the_thumb),
        RIG_TEST(a_brush_of_back_during_a_tip_is_no_chord_either),
        RIG_TEST(a_button_under_a_back_that_stays_down_is_a_chord_however_soon_and_brief),
        RIG_TEST(a_chord_waits_80_ms_and_not_at_all_under_a_thumb_at_rest),
        RIG_TEST(a_chord_repeats_only_while_its_button_is_down),
        RIG_TEST(a_button_that_waits_is_forgotten_when_a_menu_opens),
        RIG_TEST(whatever_back_does_each_press_acts_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

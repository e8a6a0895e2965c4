#include "check.h"
#include "input/bindings.h"

static void check_defaults(ControlSet set, PadLayout layout, DeviceKind kind)
{
    Bindings bindings = bindings_default(set, layout);
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        /* The other layouts have no button to spare for the 3D well's half turns. */
        bool left_out = action_is_half_turn(action) && kind == GAMEPAD && set == CONTROLS_WELL &&
                        layout != PAD_LAYOUT_EXPERT;
        assert_int_equal(bindings_control(&bindings, kind, action) != CONTROL_NONE,
                         bindings_offer(set, action) && !left_out);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            char name[CONTROL_NAME_SIZE];
            control_name(kind, bindings.of[kind][action][slot], name);
            assert_int_equal(control_from_name(kind, name), bindings.of[kind][action][slot]);
            if (*name)
                assert_int_equal(bindings_action(&bindings, kind, bindings.of[kind][action][slot]),
                                 action);
        }
    }
}

TEST(every_action_has_a_named_control_of_its_own)
{
    for (ControlSet set = 0; set < CONTROL_SET_COUNT; set++)
        for (PadLayout layout = 0; layout < PAD_LAYOUT_COUNT; layout++)
            for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++)
                check_defaults(set, layout, kind);
}

TEST(a_control_that_is_assigned_leaves_its_old_action)
{
    Bindings bindings = bindings_default(CONTROLS_WELL, PAD_LAYOUT_STANDARD);
    bindings_assign(&bindings, KEYBOARD, ACTION_HOLD, 1, 'W');
    assert_int_equal(bindings_action(&bindings, KEYBOARD, 'W'), ACTION_HOLD);
    assert_int_equal(bindings_control(&bindings, KEYBOARD, ACTION_TIP_AWAY), CONTROL_NONE);
}

TEST(pause_takes_escape_back_when_it_loses_its_last_control)
{
    Bindings bindings = bindings_default(CONTROLS_WELL, PAD_LAYOUT_STANDARD);
    bindings_assign(&bindings, KEYBOARD, ACTION_HOLD, 0, KEY_ESCAPE);
    assert_int_equal(bindings_control(&bindings, KEYBOARD, ACTION_PAUSE), 'P');
    bindings_assign(&bindings, KEYBOARD, ACTION_FIT, 0, 'P');
    assert_int_equal(bindings_control(&bindings, KEYBOARD, ACTION_PAUSE), KEY_ESCAPE);
    assert_int_equal(bindings_control(&bindings, KEYBOARD, ACTION_HOLD), CONTROL_NONE);
}

/* The numbers are GLFW's, which names a key by where it is on a US keyboard. */
TEST(keys_are_named_by_position)
{
    static const struct {
        const char *name;
        int key;
    } KEYS[] = {{"W", 87},    {"slash", 47},      {"right_bracket", 93}, {"end", 269},
                {"f10", 299}, {"num_enter", 335}, {"Right_Alt", 346},    {"f11", CONTROL_NONE}};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        assert_int_equal(control_from_name(KEYBOARD, KEYS[i].name), KEYS[i].key);
}

TEST(no_two_controls_share_a_name)
{
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++)
        for (Control control = 0; control < KEY_COUNT; control++) {
            char name[CONTROL_NAME_SIZE];
            control_name(kind, control, name);
            assert_int_equal(control_from_name(kind, name), *name ? control : CONTROL_NONE);
        }
}

TEST(the_expert_layout_races_with_no_chord_and_no_right_stick)
{
    Bindings expert = bindings_default(CONTROLS_WELL, PAD_LAYOUT_EXPERT);
    for (Action action = 0; action <= ACTION_SWING_RIGHT; action++) {
        bool needed = action >= ACTION_SWING_LEFT ||
                      (action_is_command(action) && !action_is_half_turn(action));
        Control control = bindings_control(&expert, GAMEPAD, action);
        if (needed)
            assert_true(control >= 0 && control < PAD_RIGHT_STICK_UP && control != PAD_BACK);
    }
}

TEST(in_the_standard_layout_back_only_picks_a_target_and_a_race_needs_no_chord)
{
    for (ControlSet set = 0; set < CONTROL_SET_COUNT; set++) {
        Bindings standard = bindings_default(set, PAD_LAYOUT_STANDARD);
        assert_int_equal(bindings_action(&standard, GAMEPAD, PAD_BACK),
                         set == CONTROLS_CORNERS ? ACTION_NONE : ACTION_TARGET);
        for (Action action = 0; action_is_command(action); action++)
            assert_true(bindings_control(&standard, GAMEPAD, action) < WITH_BACK);
    }
}

TEST(the_other_layouts_are_those_of_version_2)
{
    static const Action MOVED[] = {ACTION_HOLD, ACTION_SOFT_DROP, ACTION_XRAY};
    static const Control WERE[PAD_LAYOUT_COUNT][3] = {
        [PAD_LAYOUT_EASY] = {PAD_EAST, PAD_LEFT_TRIGGER, PAD_LEFT_CLICK},
        [PAD_LAYOUT_EXPERT] = {PAD_LEFT_TRIGGER, PAD_LEFT_STICK_DOWN, PAD_LEFT_CLICK},
        [PAD_LAYOUT_ORIGINAL] = {PAD_BACK, PAD_LEFT_TRIGGER, PAD_LEFT_CLICK}};
    for (PadLayout layout = PAD_LAYOUT_EASY; layout < PAD_LAYOUT_COUNT; layout++) {
        Bindings well = bindings_default(CONTROLS_WELL, layout);
        for (int i = 0; i < 3; i++)
            assert_int_equal(bindings_control(&well, GAMEPAD, MOVED[i]), WERE[layout][i]);
        Bindings corners = bindings_default(CONTROLS_CORNERS, layout);
        assert_int_equal(bindings_control(&corners, GAMEPAD, ACTION_HINT), PAD_BACK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_named_control_of_its_own),
        cmocka_unit_test(a_control_that_is_assigned_leaves_its_old_action),
        cmocka_unit_test(pause_takes_escape_back_when_it_loses_its_last_control),
        cmocka_unit_test(keys_are_named_by_position),
        cmocka_unit_test(no_two_controls_share_a_name),
        cmocka_unit_test(the_expert_layout_races_with_no_chord_and_no_right_stick),
        cmocka_unit_test(in_the_standard_layout_back_only_picks_a_target_and_a_race_needs_no_chord),
        cmocka_unit_test(the_other_layouts_are_those_of_version_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

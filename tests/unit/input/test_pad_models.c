/* What the game makes of a pad from its codes, its ids and the environment. The common models are
 * played in tests/window/test_pads.py; these are the rarer ones. */
#include "disk.h"
#include "input/gamepad/glyphs.h"
#include "input/gamepad/ignore_list.h"
#include "input/gamepad/standard_mapping.h"

#include <linux/input-event-codes.h>

#define AXES(...) ((const int[]){__VA_ARGS__, -1})
#define BUTTONS AXES
#define XPAD_AXES AXES(ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ)
#define HAT "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"

static PadInfo pad_of(unsigned vendor, unsigned product, const char *name)
{
    PadInfo pad = {0};
    snprintf(pad.guid, sizeof pad.guid, "03000000%02x%02x0000%02x%02x000001000000", vendor & 255,
             vendor >> 8 & 255, product & 255, product >> 8 & 255);
    snprintf(pad.name, sizeof pad.name, "%s", name);
    return pad;
}

/* The fields of the derived mapping, or "none". */
static const char *derived(unsigned vendor, const int *buttons, const int *axes, bool has_hat)
{
    static char line[PAD_MAPPING_SIZE];
    PadInfo pad = pad_of(vendor, 1, "P");
    for (; *buttons >= 0; buttons++) pad.codes.buttons[pad.codes.button_count++] = *buttons;
    for (; *axes >= 0; axes++) pad.codes.axes[pad.codes.axis_count++] = *axes;
    pad.codes.has_first_hat = has_hat;
    PadMapping mapping;
    if (!standard_mapping(&pad, &mapping)) return "none";
    pad_mapping_write(&mapping, &pad, line);
    *strstr(line, "platform:") = '\0';
    return line + GUID_LENGTH + strlen(",P,");
}

TEST(north_and_west_go_by_the_maker)
{
    const int *face = BUTTONS(BTN_A, BTN_B, BTN_X, BTN_Y);
    assert_string_equal(derived(0x0E6F, face, AXES(-1), true), "a:b0,b:b1,x:b2,y:b3," HAT);
    assert_string_equal(derived(SONY, face, AXES(-1), true), "a:b0,b:b1,x:b3,y:b2," HAT);
    assert_string_equal(derived(NINTENDO, face, AXES(-1), true), "a:b0,b:b1,x:b3,y:b2," HAT);
}

TEST(an_arcade_stick_may_have_buttons_for_its_triggers_and_its_dpad)
{
    assert_string_equal(
        derived(0x0738,
                BUTTONS(BTN_A, BTN_B, BTN_TL2, BTN_TR2, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2,
                        BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4),
                AXES(-1), false),
        "a:b0,b:b1,dpup:b6,dpright:b5,dpdown:b7,dpleft:b4,lefttrigger:b2,righttrigger:b3,");
}

TEST(the_first_xbox_pad_has_white_and_black_for_bumpers)
{
    assert_string_equal(
        derived(MICROSOFT, BUTTONS(BTN_A, BTN_B, BTN_C, BTN_Z, BTN_START), AXES(-1), true),
        "a:b0,b:b1,leftshoulder:b3,rightshoulder:b2,start:b4," HAT);
}

TEST(without_rx_and_ry_the_right_stick_is_on_z_and_rz)
{
    assert_string_equal(derived(1, BUTTONS(BTN_A, BTN_B, BTN_TL2, BTN_TR2),
                                AXES(ABS_X, ABS_Y, ABS_Z, ABS_RZ), false),
                        "a:b0,b:b1,lefttrigger:b2,righttrigger:b3,leftx:a0,lefty:a1,rightx:a2,"
                        "righty:a3,");
}

TEST(codes_that_were_only_counted_off_are_not_believed)
{
    for (int count = 3; count <= 16; count++) {
        int buttons[17];
        for (int i = 0; i <= count; i++) buttons[i] = i < count ? BTN_GAMEPAD + i : -1;
        assert_string_equal(derived(SONY, buttons, XPAD_AXES, true), "none");
    }
    assert_string_equal(derived(1, BUTTONS(BTN_TRIGGER, BTN_THUMB), XPAD_AXES, true), "none");
}

TEST(a_pad_with_no_way_to_move_is_left_to_the_set_up)
{
    assert_string_equal(derived(NINTENDO, BUTTONS(BTN_A, BTN_B), AXES(ABS_RX, ABS_RY), false),
                        "none");
}

TEST(each_model_has_its_own_labels_and_confirm_button)
{
    static const struct {
        unsigned vendor, product;
        const char *name, *south, *back, *trigger;
        bool east_confirms;
    } CASES[] = {
        {MICROSOFT, 0x028E, "", "A", "Back", "LT"},
        {MICROSOFT, 0x0B12, "", "A", "View", "LT"},
        {MICROSOFT, 0x02FD, "", "A", "View", "LT"},
        {SONY, 0x09CC, "Wireless Controller", "", "Share", "L2"},
        {SONY, 0x0DF2, "", "", "Create", "L2"},
        {NINTENDO, 0x2009, "Pro Controller", "B", "Minus", "ZL", true},
        {NINTENDO, 0x2019, "Nintendo N64 Controller", "A", "Back", "LT"},
        {VALVE, 0x1205, "", "A", "View", "L2"},
        {0x0F0D, 1, "Arcade Stick PS4", "", "Share", "L2"},
        {0x20D6, 1, "Wired Controller for Switch", "B", "Minus", "ZL", true},
        {0x1209, 1, "Generic USB Pad", "A", "Back", "LT"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        PadInfo pad = pad_of(CASES[i].vendor, CASES[i].product, CASES[i].name);
        Glyphs glyphs = glyphs_of(GLYPHS_AUTO, &pad);
        const char *south = glyphs_label(glyphs, PAD_SOUTH);
        assert_string_equal(south ? south : "", CASES[i].south);
        assert_string_equal(glyphs_label(glyphs, PAD_BACK), CASES[i].back);
        assert_string_equal(glyphs_label(glyphs, PAD_LEFT_TRIGGER), CASES[i].trigger);
        assert_int_equal(glyphs_east_confirms(CONFIRM_AUTO, glyphs), CASES[i].east_confirms);
        assert_int_equal(glyphs_of(GLYPHS_NINTENDO, &pad), GLYPHS_NINTENDO);
    }
}

TEST(steams_pad_has_the_glyphs_of_the_one_that_it_stands_for_unless_that_is_nintendos)
{
    PadInfo pad = pad_of(VALVE, 0x11FF, "Microsoft X-Box 360 pad 0");
    assert_int_equal(glyphs_of(GLYPHS_AUTO, &pad), GLYPHS_XBOX);
    pad.stands_for.vendor = SONY;
    assert_int_equal(glyphs_of(GLYPHS_AUTO, &pad), GLYPHS_PLAYSTATION);
    pad.stands_for.vendor = NINTENDO;
    assert_int_equal(glyphs_of(GLYPHS_AUTO, &pad), GLYPHS_XBOX);
}

/* Which of a DualSense, an Xbox pad and Steam's pad are ignored, as three digits. */
static const char *ignored(const char *list, const char *except, const char *allow_steam)
{
    static char digits[4];
    const PadInfo pads[] = {pad_of(SONY, 0x0CE6, ""), pad_of(MICROSOFT, 0x0B12, ""),
                            pad_of(VALVE, 0x11FF, "")};
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES", list, true);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", except, true);
    setenv("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", allow_steam, true);
    for (int i = 0; i < 3; i++) digits[i] = pad_is_ignored(&pads[i]) ? '1' : '0';
    return digits;
}

TEST(the_ignore_lists_are_read_as_sdl_reads_them)
{
    assert_string_equal(ignored("", "", ""), "000");
    assert_string_equal(ignored("0x1/0x2, 0x054C/0x0ce6,", "", ""), "100");
    assert_string_equal(ignored("0x054c/0x0b12,0x045e", "nonsense 0x", ""), "000");
    assert_string_equal(ignored("0x045e/0x0b12", "0x045e/0x0b12", "0"), "101");
    assert_string_equal(ignored("", "0xffff/0xffff", "1"), "110");
    assert_string_equal(ignored("0x28de/0x11ff", "", "false"), "001");
    put("list", "0x054c/0x0ce6\r\n0x045e/0x0b12\r\n");
    assert_string_equal(ignored("@list", "@missing", ""), "110");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(north_and_west_go_by_the_maker),
        cmocka_unit_test(an_arcade_stick_may_have_buttons_for_its_triggers_and_its_dpad),
        cmocka_unit_test(the_first_xbox_pad_has_white_and_black_for_bumpers),
        cmocka_unit_test(without_rx_and_ry_the_right_stick_is_on_z_and_rz),
        cmocka_unit_test(codes_that_were_only_counted_off_are_not_believed),
        cmocka_unit_test(a_pad_with_no_way_to_move_is_left_to_the_set_up),
        cmocka_unit_test(each_model_has_its_own_labels_and_confirm_button),
        cmocka_unit_test(
            steams_pad_has_the_glyphs_of_the_one_that_it_stands_for_unless_that_is_nintendos),
        SCRATCH_TEST(the_ignore_lists_are_read_as_sdl_reads_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

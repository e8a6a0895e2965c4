#include "input/gamepad/standard_mapping.h"

#include "base/memory.h"

/* The kernel's numbers. They are spelled out so that this builds on every system. */
enum { KEY_MENU = 139, KEY_BACK = 158, KEY_HOMEPAGE = 172 };
enum {
    BTN_A = 0x130,
    BTN_B,
    BTN_C,
    BTN_X, /* also BTN_NORTH */
    BTN_Y, /* also BTN_WEST */
    BTN_Z,
    BTN_TL,
    BTN_TR,
    BTN_TL2,
    BTN_TR2,
    BTN_SELECT,
    BTN_START,
    BTN_MODE,
    BTN_THUMBL,
    BTN_THUMBR,
};
enum { BTN_DPAD_UP = 0x220, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT };
enum { XPAD_LEFT = 0x2C0, XPAD_RIGHT, XPAD_UP, XPAD_DOWN }; /* BTN_TRIGGER_HAPPY1 to 4 */
enum { ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_GAS = 9, ABS_BRAKE };
enum { ABS_HAT2X = 0x14, ABS_HAT2Y };

/* The code of each PadButton before the d-pad. */
typedef int ButtonCodes[PAD_UP];

/* clang-format off */
static const ButtonCodes BY_LETTER = {
    BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
    BTN_THUMBL, BTN_THUMBR};
static const ButtonCodes BY_COMPASS = {
    BTN_A, BTN_B, BTN_Y, BTN_X, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
    BTN_THUMBL, BTN_THUMBR};
/* An Xbox pad over Bluetooth with its first firmware counts ten buttons, in this order. */
static const ButtonCodes IN_XBOX_ORDER = {
    BTN_A, BTN_A + 1, BTN_A + 2, BTN_A + 3, BTN_A + 4, BTN_A + 5, BTN_A + 6, BTN_A + 7, KEY_MENU,
    BTN_A + 8, BTN_A + 9};
/* clang-format on */

static PadSource button(const PadCodes *codes, int code)
{
    for (int i = 0; i < codes->button_count; i++)
        if (codes->buttons[i] == code) return (PadSource){SOURCE_BUTTON, .index = i};
    return (PadSource){0};
}

static PadSource axis(const PadCodes *codes, int code, int from, int to)
{
    for (int i = 0; i < codes->axis_count; i++)
        if (codes->axes[i] == code) return (PadSource){SOURCE_AXIS, i, .from = from, .to = to};
    return (PadSource){0};
}

static bool has_button(const PadCodes *codes, int code)
{
    return button(codes, code).kind != SOURCE_NONE;
}

static bool has_axes(const PadCodes *codes, int first, int second)
{
    return axis(codes, first, 0, 1).kind && axis(codes, second, 0, 1).kind;
}

/* Android's layout, which most Bluetooth pads have: pedals for triggers, and the right stick on Z
 * and RZ. Its buttons are numbered so that they get the right codes. */
static bool is_for_android(const PadCodes *codes)
{
    return has_axes(codes, ABS_BRAKE, ABS_GAS) && has_axes(codes, ABS_Z, ABS_RZ);
}

/* Whether the codes are merely the buttons' numbers in order, as for a pad with no driver of its
 * own. Such a run includes BTN_C, which real drivers skip. The first Xbox pad does have a C, but no
 * BTN_TL. */
static bool has_generic_codes(const PadCodes *codes)
{
    return has_button(codes, BTN_C) && (has_button(codes, BTN_TL) || !has_button(codes, BTN_START));
}

/* Returns NULL if the codes say nothing. The kernel calls one code both X and north, although an
 * Xbox pad's X is west. Sony's and Nintendo's drivers go by the compass, and the rest by letter. */
static const int *button_codes(const PadInfo *pad)
{
    const PadCodes *codes = &pad->codes;
    unsigned vendor = pad_number(pad, GUID_VENDOR);
    if (!has_button(codes, BTN_A) || !has_button(codes, BTN_B)) return NULL;
    if (is_for_android(codes) && has_button(codes, BTN_START)) return BY_LETTER;
    if (!has_generic_codes(codes))
        return vendor == SONY || vendor == NINTENDO ? BY_COMPASS : BY_LETTER;
    bool has_ten = has_button(codes, BTN_A + 9) && !has_button(codes, BTN_A + 10);
    return vendor == MICROSOFT && has_ten && has_axes(codes, ABS_RX, ABS_RY) ? IN_XBOX_ORDER : NULL;
}

/* Buttons come before the hat, which on Valve's pads is a trackpad. */
static void map_dpad(const PadCodes *codes, PadSource dpad[4])
{
    static const int STANDARD[] = {BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT};
    static const int XPAD[] = {XPAD_UP, XPAD_RIGHT, XPAD_DOWN, XPAD_LEFT};
    for (int way = 0; way < 4; way++)
        dpad[way] = has_button(codes, BTN_DPAD_UP) ? button(codes, STANDARD[way])
                    : codes->has_first_hat         ? (PadSource){SOURCE_HAT, 0, .bit = 1 << way}
                                                   : button(codes, XPAD[way]);
}

static void map_stick(const PadCodes *codes, PadSource stick[4], int x, int y)
{
    if (!has_axes(codes, x, y)) return;
    stick[0] = axis(codes, y, 0, -1);
    stick[1] = axis(codes, x, 0, 1);
    stick[2] = axis(codes, y, 0, 1);
    stick[3] = axis(codes, x, 0, -1);
}

static void map_triggers(const PadCodes *codes, PadSource triggers[2], bool z_is_a_stick)
{
    static const int PAIRS[][2] = {{ABS_BRAKE, ABS_GAS}, {ABS_HAT2Y, ABS_HAT2X}, {ABS_Z, ABS_RZ}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        if (z_is_a_stick && PAIRS[i][0] == ABS_Z) continue;
        if (!has_axes(codes, PAIRS[i][0], PAIRS[i][1])) continue;
        for (int side = 0; side < 2; side++) triggers[side] = axis(codes, PAIRS[i][side], -1, 1);
        return;
    }
    for (int side = 0; side < 2; side++) triggers[side] = button(codes, BTN_TL2 + side);
}

bool standard_mapping(const PadInfo *pad, PadMapping *mapping)
{
    const PadCodes *codes = &pad->codes;
    const int *buttons = button_codes(pad);
    if (!buttons) return false;
    *mapping = (PadMapping){0};
    for (int i = 0; i < PAD_UP; i++) mapping->of[i] = button(codes, buttons[i]);
    /* The first Xbox pad has a white and a black button in place of bumpers. */
    if (!has_button(codes, BTN_TL) && has_button(codes, BTN_C)) {
        mapping->of[PAD_LEFT_BUMPER] = button(codes, BTN_Z);
        mapping->of[PAD_RIGHT_BUMPER] = button(codes, BTN_C);
    }
    /* Android's Back and Home keys. A pad that sends them may list the usual codes as well. */
    mapping->also[PAD_BACK] = button(codes, KEY_BACK);
    mapping->also[PAD_GUIDE] = button(codes, KEY_HOMEPAGE);
    map_dpad(codes, &mapping->of[PAD_UP]);

    bool z_is_a_stick = is_for_android(codes) || !has_axes(codes, ABS_RX, ABS_RY);
    map_stick(codes, &mapping->of[PAD_LEFT_STICK_UP], ABS_X, ABS_Y);
    map_stick(codes, &mapping->of[PAD_RIGHT_STICK_UP], z_is_a_stick ? ABS_Z : ABS_RX,
              z_is_a_stick ? ABS_RZ : ABS_RY);
    map_triggers(codes, &mapping->of[PAD_LEFT_TRIGGER], z_is_a_stick);
    return mapping->of[PAD_UP].kind || mapping->of[PAD_LEFT_STICK_UP].kind;
}

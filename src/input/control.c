#include "input/control.h"

#include "base/words.h"

#include <ctype.h>
#include <stdio.h>

/* clang-format off */
static const char *const PAD_NAMES[PAD_CONTROL_COUNT] = {
    "south", "east", "west", "north", "left_bumper", "right_bumper", "back", "start", "guide",
    "left_click", "right_click", "up", "right", "down", "left", "left_trigger", "right_trigger",
    "left_stick_up", "left_stick_right", "left_stick_down", "left_stick_left",
    "right_stick_up", "right_stick_right", "right_stick_down", "right_stick_left",
};

/* Letters and digits are named by themselves. */
static const char *const KEY_NAMES[KEY_COUNT] = {
    [' '] = "space", ['\''] = "apostrophe", [','] = "comma", "minus", "period", "slash",
    [';'] = "semicolon", ['='] = "equals", ['['] = "left_bracket", "backslash", "right_bracket",
    ['`'] = "grave", [161] = "world_1", "world_2",
    [KEY_ESCAPE] = "escape", "enter", "tab", "backspace", "insert", "delete",
    "right", "left", "down", "up", "page_up", "page_down", "home", "end",
    [KEY_CAPS_LOCK] = "caps_lock",
    [KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    [KEY_NUMPAD_0] = "num_0", "num_1", "num_2", "num_3", "num_4", "num_5", "num_6", "num_7",
    "num_8", "num_9", "num_point", "num_divide", "num_multiply", "num_minus", "num_plus",
    "num_enter",
    [KEY_LEFT_SHIFT] = "left_shift", "left_ctrl", "left_alt",
    [KEY_RIGHT_SHIFT] = "right_shift", "right_ctrl", "right_alt",
};
/* clang-format on */

void control_name(DeviceKind kind, Control control, char name[CONTROL_NAME_SIZE])
{
    name[0] = '\0';
    if (control < 0) return;
    if (kind == GAMEPAD) {
        Control plain = control % WITH_BACK;
        if (plain < PAD_CONTROL_COUNT && control < 2 * WITH_BACK && control != WITH_BACK + PAD_BACK)
            snprintf(name, CONTROL_NAME_SIZE, "%s%s", control == plain ? "" : "back+",
                     PAD_NAMES[plain]);
    } else if ((control >= 'A' && control <= 'Z') || (control >= '0' && control <= '9')) {
        snprintf(name, CONTROL_NAME_SIZE, "%c", tolower(control));
    } else if (control < KEY_COUNT && KEY_NAMES[control]) {
        snprintf(name, CONTROL_NAME_SIZE, "%s", KEY_NAMES[control]);
    }
}

Control control_from_name(DeviceKind kind, const char *name)
{
    for (Control control = 0; control < KEY_COUNT && *name; control++) {
        char known[CONTROL_NAME_SIZE];
        control_name(kind, control, known);
        if (words_equal(name, known)) return control;
    }
    return CONTROL_NONE;
}

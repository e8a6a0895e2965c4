/* A control is anything that can be pressed: a key, or a pad's button, trigger or stick
 * direction. */
#pragma once

#include "platform/events.h"

typedef enum { KEYBOARD, GAMEPAD, DEVICE_KIND_COUNT } DeviceKind;

/* A pad's slot, or the keyboard and mouse. */
typedef int Device;
enum { DEVICE_KEYBOARD = MAX_PADS, DEVICE_COUNT };

static inline DeviceKind device_kind(Device device)
{
    return device == DEVICE_KEYBOARD ? KEYBOARD : GAMEPAD;
}

/* On the keyboard a key. On a pad a PadButton or one of the values below. */
typedef int Control;

enum {
    CONTROL_NONE = -1,
    PAD_LEFT_TRIGGER = PAD_BUTTON_COUNT,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_DOWN,
    PAD_LEFT_STICK_LEFT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_CONTROL_COUNT,
    WITH_BACK = 32, /* added to a pad's control: pressed while Back is held */
};

enum { CONTROL_NAME_SIZE = 32 };

/* As settings.ini spells it: "w", "left_shift", "south", "back+north". Empty for a key that the
 * game has no name for, which therefore cannot be bound. */
void control_name(DeviceKind kind, Control control, char name[CONTROL_NAME_SIZE]);

/* The reverse, in any letter case. CONTROL_NONE if there is no such control. */
Control control_from_name(DeviceKind kind, const char *name);

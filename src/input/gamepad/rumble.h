/* Rumble, through platform/os/motor.h. A job talks to the devices, so no frame waits for them. On a
 * pad or system without rumble, these calls do nothing. */
#pragma once

#include "platform/events.h"

/* Call it on each DEVICE_PAD_PLUGGED and DEVICE_PAD_UNPLUGGED. */
void rumble_attach(const PadInfo pads[MAX_PADS]);

/* `strong` and `weak` drive the two motors, each from 0 to 1. It replaces whatever that pad was
 * playing. It does nothing if both are 0, or if the slot has no pad, as for the keyboard. */
void rumble_play(int slot, float strong, float weak, int milliseconds);

/* Waits for the job, stops every motor and closes the devices. */
void rumble_close(void);

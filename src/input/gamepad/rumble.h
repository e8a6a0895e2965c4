/* Shakes a pad, through Linux force feedback. Where there is none, nothing happens. */
#pragma once

#include "platform/events.h"

/* Call it on each DEVICE_PAD_PLUGGED and DEVICE_PAD_UNPLUGGED. */
void rumble_attach(const PadInfo pads[MAX_PADS]);

/* The heavy and the light motor, each from 0 to 1. It replaces whatever that pad was playing,
 * and returns at once. Any slot will do, the keyboard's too; with no strength it does nothing. */
void rumble_play(int slot, float strong, float weak, int milliseconds);

/* Stops every motor, and lets go of the devices. */
void rumble_close(void);

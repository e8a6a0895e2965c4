/* Turns a pad's reports into presses, with Back's chords. Only this folder uses it. */
#pragma once

#include "input/input.h"

void pad_input_feed(Input *input, const DeviceEvent *event);

/* Call it every frame too, since a chord or a drop may be waiting for time to pass. */
void pad_input_read(Input *input, Device device, int64_t time);

/* From 0 to 1. */
float pad_input_amount(const PadInput *pad, Control control);

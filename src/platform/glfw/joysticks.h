/* Joysticks. GLFW has no events for them, so they are polled and compared. */
#pragma once

#include "platform/events.h"

/* Updates `pads` and queues what changed. Returns whether any joystick is present. */
bool pads_poll(PadInfo pads[MAX_PADS]);

/* Gives GLFW one mapping line. It takes effect, if GLFW accepts it, at the next poll. */
void pads_add_mapping(const char *line);

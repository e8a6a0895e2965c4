/* Derives a mapping from the event codes that a pad's Linux driver gives its buttons and axes, so
 * that a pad plays without being in any list. */
#pragma once

#include "input/gamepad/pad_mapping.h"

/* Returns false if the codes do not say which button is which, or leave no way to move. */
bool standard_mapping(const PadInfo *pad, PadMapping *mapping);

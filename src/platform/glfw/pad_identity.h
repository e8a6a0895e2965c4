/* Works out which pad a device is: from its serial number or, for one of Steam Input's virtual
 * pads, from what Steam says of it. */
#pragma once

#include "platform/events.h"

/* Fills in `identity` and `stands_for`. `serial` is as the device gave it, and may be empty. */
void pad_identify(PadInfo *pad, const char *serial);

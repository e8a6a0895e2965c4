/* The pads that the environment tells games to leave alone. Steam lists those that it has copied.
 * The variables are SDL's, and docs/playing/gamepads.md describes them. */
#pragma once

#include "platform/events.h"

bool pad_is_ignored(const PadInfo *pad);

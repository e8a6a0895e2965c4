/* Filters out one device's accidental hard drops, which cannot be undone. A worn switch can chatter
 * (bounce), and a thumb on a d-pad can brush the next direction. */
#pragma once

#include "input/control.h"

/* Starts as {0}. */
typedef struct {
    int64_t chatter_until, brush_until;
    uint32_t waiting; /* the bit of a d-pad direction that is down, and may yet be deliberate */
} DropGuard;

/* Call when a control that drops goes down or up. Returns true for a press that is not chatter. */
bool drop_guard_edge(DropGuard *guard, bool down, int64_t now);

/* Call for a d-pad direction that has passed drop_guard_edge. */
void drop_guard_wait(DropGuard *guard, Control direction);

/* Call on each report and each frame, with the pad's controls that are down and those that drop.
 * Returns the direction that has now been down alone for long enough, or CONTROL_NONE. */
Control drop_guard_update(DropGuard *guard, uint32_t down, uint32_t drops, int64_t now);

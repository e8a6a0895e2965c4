/* Detects virtual pads that only repeat a real one, as Steam Input's do. A copy does not say what
 * it copies, so it is recognised by its timing: each of its presses closely follows one on a real
 * pad. Real pads are never compared with each other. */
#pragma once

#include "input/gamepad/pad_reader.h"

enum { ECHO_MICROS = 80000 }; /* the longest that a copy is taken to lag */

typedef struct {
    bool known, is_virtual;
    PadReader reader;
    uint32_t unanswered; /* a real pad's presses that no copy has repeated yet */
    int64_t pressed_at;  /* the time of the last press, or 0 */
    int evidence;        /* above 0 if it has been repeating a pad, and below if it has not */
    bool is_copy;
} PadPresses;

/* Starts as {0}. */
typedef struct {
    PadPresses of[MAX_PADS];
} PadCopies;

/* Call it when a pad comes to the slot, or leaves it. */
void pad_copies_reset(PadCopies *copies, int slot, bool is_virtual);

/* Takes every DEVICE_PAD event, and updates that pad's `is_copy`. */
void pad_copies_watch(PadCopies *copies, const DeviceEvent *event);

/* When a virtual pad was last pressed: 0 if none has been, and -1 if there is none. */
int64_t pad_copies_last_virtual_press(const PadCopies *copies);

/* Marks a pad as no copy. Call it when the pad has joined a match by a press of its own. */
void pad_copies_trust(PadCopies *copies, int slot);

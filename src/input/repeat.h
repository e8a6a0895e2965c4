/* Auto-repeat for held controls. It uses the game's own timing, so it does not depend on the frame
 * rate or the desktop's key repeat. */
#pragma once

#include "input/handling.h"
#include "input/intent.h"

enum { MAX_HELD = 16 };

typedef struct {
    Device device;
    Control control;
    Action action;
    int64_t due, delay, interval;
    int slid; /* steps made so far in an instant slide */
} HeldControl;

/* The held controls, oldest first. Starts as {0}. */
typedef struct {
    int count;
    HeldControl held[MAX_HELD];
} Repeater;

/* Does nothing for an action that does not repeat. */
void repeater_press(Repeater *repeater, const Handling *handling, const Intent *press,
                    Control control);

/* CONTROL_NONE releases everything on that device. */
void repeater_release(Repeater *repeater, Device device, Control control, int64_t now);

/* Stops that device's repeats of the actions from `first` to `last`, until they are pressed anew.
 */
void repeater_stop(Repeater *repeater, Device device, Action first, Action last);

/* Takes the earliest repeat that is due by `now`. */
bool repeater_next(Repeater *repeater, int64_t now, Intent *intent);

/* Pads as they come and go: their mappings, and the offer to set up one that has none. */
#pragma once

#include "input/gamepad/pad_learner.h"

typedef struct Ui Ui;

typedef struct {
    PadLearner learners[MAX_PADS];
    Device last_used;
} Gamepads;

void gamepads_feed(Ui *ui, const DeviceEvent *event);
void gamepads_update(Ui *ui);

/* Puts a finished set-up to use, and saves it. */
void gamepads_adopt(Ui *ui, int slot);

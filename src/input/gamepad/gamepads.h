/* Pads as they come and go. This gives each pad its mapping and its rumble motor, and notices when
 * the player touches one that has no mapping, so that the game can offer to set it up.
 *
 * Pass every device event to gamepads_feed. Call gamepads_watch for a pad on each DEVICE_RAW_PAD,
 * and for every slot once a frame. */
#pragma once

#include "base/messages.h"
#include "input/gamepad/pad_learner.h"
#include "platform/os/paths.h"

/* Starts as {0}. */
typedef struct {
    PadLearner learners[MAX_PADS];
    Device last_used; /* for prompts; the caller keeps it up to date */
} Gamepads;

/* Handles a pad being plugged or unplugged, and ignores other events. A new pad gets its mapping
 * from gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG, whose mistakes add messages. */
void gamepads_feed(Gamepads *gamepads, const Devices *devices, const DeviceEvent *event,
                   Messages *messages);

/* Updates the slot's learner. Returns true when the set-up should be offered. */
bool gamepads_watch(Gamepads *gamepads, const Devices *devices, int slot, bool focused,
                    int64_t now);

/* Applies the mapping from a finished set-up. It gives the line to save, and the file for it. */
void gamepads_adopt(Gamepads *gamepads, const Devices *devices, int slot,
                    char line[PAD_MAPPING_SIZE], char path[PATH_SIZE], Messages *messages);

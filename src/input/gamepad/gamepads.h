/* Tracks the pads that are plugged in. It gives each its mapping and its rumble motor, and ignores
 * those that are copies of another. It also notices when the player touches a pad that has no
 * mapping, so that the game can offer to set it up.
 *
 * Pass every device event to gamepads_feed, and give the input system what gamepads_next returns in
 * place of the platform's DEVICE_PAD events. Call gamepads_watch for a pad on each DEVICE_RAW_PAD,
 * and for every slot once a frame. */
#pragma once

#include "base/messages.h"
#include "input/gamepad/pad_copies.h"
#include "input/gamepad/pad_learner.h"
#include "platform/os/paths.h"

/* Where a pad's mapping comes from. */
typedef enum {
    MAPPING_NONE,
    MAPPING_IGNORED, /* the environment says to leave the pad alone */
    MAPPING_DERIVED, /* from its driver's codes */
    MAPPING_BUILT_IN,
    MAPPING_OWN, /* a line of the player's */
} MappingOrigin;

typedef struct {
    PadInfo info; /* as it was plugged in; it stays after the pad has left */
    MappingOrigin origin;
    PadMapping mapping; /* if derived or the player's own */
    DeviceEvent latest;
    bool unsent; /* `latest` is still to be returned by gamepads_next */
} Gamepad;

/* Starts as {0}. */
typedef struct {
    Gamepad at[MAX_PADS];
    PadLearner learners[MAX_PADS];
    PadCopies copies;
    Device last_used; /* for prompts; the caller keeps it up to date */
} Gamepads;

/* Ignores events that are not a pad's. Mistakes in the player's mapping lines add messages. */
void gamepads_feed(Gamepads *gamepads, const Devices *devices, const DeviceEvent *event,
                   Messages *messages);

/* The next DEVICE_PAD event for the game. Call it until it returns false, after each gamepads_feed
 * and once a frame. */
bool gamepads_next(Gamepads *gamepads, DeviceEvent *event);

/* Whether the pad's presses reach the game: it has a mapping, and is not a copy of another. */
bool gamepads_in_use(const Gamepads *gamepads, int slot);

/* Updates the slot's learner. Returns true when the set-up should be offered. */
bool gamepads_watch(Gamepads *gamepads, const Devices *devices, int slot, bool focused,
                    int64_t now);

/* Applies the mapping from a finished set-up. It gives the line to save, and the file for it. */
void gamepads_adopt(Gamepads *gamepads, const Devices *devices, int slot,
                    char line[PAD_MAPPING_SIZE], char path[PATH_SIZE]);

/* How likely they are to be the same pad: 0 if they are not, and higher the more details match. */
int pad_likeness(const PadInfo *a, const PadInfo *b);

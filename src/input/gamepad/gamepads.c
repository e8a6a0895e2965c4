#include "input/gamepad/gamepads.h"

#include "input/gamepad/mapping_file.h"
#include "input/gamepad/rumble.h"

#include <stdlib.h>

static const char MAPPINGS_FILE[] = "gamecontrollerdb.txt";

/* `extra_lines`, which may be NULL, win over equally good lines in the player's file. */
static void apply_mapping(const Devices *devices, int slot, const char *extra_lines,
                          Messages *messages)
{
    char path[PATH_SIZE];
    char line[PAD_MAPPING_SIZE];
    paths_config(path, MAPPINGS_FILE);
    bool found = pad_mappings_find(&devices->pads[slot], extra_lines, path, line, messages);
    if (found && devices->add_mapping) devices->add_mapping(line);
}

void gamepads_feed(Gamepads *gamepads, const Devices *devices, const DeviceEvent *event,
                   Messages *messages)
{
    if (event->kind != DEVICE_PAD_PLUGGED && event->kind != DEVICE_PAD_UNPLUGGED) return;
    int slot = event->code;
    rumble_attach(devices->pads);
    gamepads->learners[slot] = pad_learner_new(&devices->pads[slot].raw);
    if (event->kind == DEVICE_PAD_PLUGGED)
        apply_mapping(devices, slot, getenv("SDL_GAMECONTROLLERCONFIG"), messages);
}

bool gamepads_watch(Gamepads *gamepads, const Devices *devices, int slot, bool focused, int64_t now)
{
    const PadInfo *pad = &devices->pads[slot];
    PadLearner *learner = &gamepads->learners[slot];
    if (!pad->present || (pad->mapped && learner->phase == LEARNER_WATCHING)) return false;
    if (focused) return pad_learner_update(learner, &pad->raw, now) == LEARNER_TOUCHED;
    *learner = pad_learner_new(&pad->raw); /* the presses are meant for another program */
    return false;
}

void gamepads_adopt(Gamepads *gamepads, const Devices *devices, int slot,
                    char line[PAD_MAPPING_SIZE], char path[PATH_SIZE], Messages *messages)
{
    pad_mapping_write(&gamepads->learners[slot].mapping, &devices->pads[slot], line);
    paths_config(path, MAPPINGS_FILE);
    apply_mapping(devices, slot, line, messages);
}

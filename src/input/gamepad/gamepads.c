#include "input/gamepad/gamepads.h"

#include "input/gamepad/ignore_list.h"
#include "input/gamepad/mapping_file.h"
#include "input/gamepad/rumble.h"
#include "input/gamepad/standard_mapping.h"

#include <stdlib.h>
#include <string.h>

static const char MAPPINGS_FILE[] = "gamecontrollerdb.txt";

static MappingOrigin find_mapping(const PadInfo *pad, PadMapping *mapping, Messages *messages)
{
    char path[PATH_SIZE];
    paths_config(path, MAPPINGS_FILE);
    if (pad_is_ignored(pad)) return MAPPING_IGNORED;
    if (pad_mappings_find(pad, getenv("SDL_GAMECONTROLLERCONFIG"), path, mapping, messages))
        return MAPPING_OWN;
    if (pad->mapped) return MAPPING_BUILT_IN;
    return standard_mapping(pad, mapping) ? MAPPING_DERIVED : MAPPING_NONE;
}

static bool is_being_set_up(const Gamepads *gamepads, int slot)
{
    LearnerPhase phase = gamepads->learners[slot].phase;
    return phase != LEARNER_WATCHING && phase != LEARNER_TOUCHED;
}

/* The game sees a pad as at rest if it is a copy of another, or is being set up. */
static void take_state(Gamepads *gamepads, const DeviceEvent *cause, PadState state)
{
    int slot = cause->code;
    Gamepad *pad = &gamepads->at[slot];
    pad->latest = *cause;
    pad->latest.kind = DEVICE_PAD;
    pad->latest.pad = state;
    pad->unsent = true;
    pad_copies_watch(&gamepads->copies, &pad->latest);
    if (!gamepads_in_use(gamepads, slot) || is_being_set_up(gamepads, slot))
        pad->latest.pad = PAD_AT_REST;
}

static void take_raw(Gamepads *gamepads, const DeviceEvent *event)
{
    const Gamepad *pad = &gamepads->at[event->code];
    if (pad->origin == MAPPING_DERIVED || pad->origin == MAPPING_OWN)
        take_state(gamepads, event, pad_mapping_apply(&pad->mapping, &event->raw));
}

static void plug_or_unplug(Gamepads *gamepads, const Devices *devices, const DeviceEvent *event,
                           Messages *messages)
{
    int slot = event->code;
    Gamepad *pad = &gamepads->at[slot];
    rumble_attach(devices->pads);
    gamepads->learners[slot] = pad_learner_new(&event->raw);
    pad_copies_reset(&gamepads->copies, slot, devices->pads[slot].is_virtual);
    pad->origin = MAPPING_NONE;
    pad->unsent = false;
    if (event->kind == DEVICE_PAD_UNPLUGGED) return;
    pad->info = devices->pads[slot];
    pad->origin = find_mapping(&pad->info, &pad->mapping, messages);
    take_raw(gamepads, event);
}

void gamepads_feed(Gamepads *gamepads, const Devices *devices, const DeviceEvent *event,
                   Messages *messages)
{
    if (event->kind == DEVICE_PAD_PLUGGED || event->kind == DEVICE_PAD_UNPLUGGED)
        plug_or_unplug(gamepads, devices, event, messages);
    if (event->kind == DEVICE_RAW_PAD) take_raw(gamepads, event);
    if (event->kind == DEVICE_PAD && gamepads->at[event->code].origin == MAPPING_BUILT_IN)
        take_state(gamepads, event, event->pad);
}

bool gamepads_next(Gamepads *gamepads, DeviceEvent *event)
{
    for (Gamepad *pad = gamepads->at; pad < gamepads->at + MAX_PADS; pad++) {
        if (!pad->unsent) continue;
        pad->unsent = false;
        *event = pad->latest;
        return true;
    }
    return false;
}

bool gamepads_in_use(const Gamepads *gamepads, int slot)
{
    return gamepads->at[slot].origin >= MAPPING_DERIVED && !gamepads->copies.of[slot].is_copy;
}

/* An unknown pad needs no set-up if a virtual pad repeats its presses. So while any virtual pad is
 * present, the offer waits to see whether it does. */
static bool should_offer(Gamepads *gamepads, const PadInfo *pad, PadLearner *learner, int64_t now)
{
    int64_t echo = pad_copies_last_virtual_press(&gamepads->copies);
    if (echo < 0) return true;
    if (echo == 0 || echo < learner->since - ECHO_MICROS) return now > learner->since + ECHO_MICROS;
    *learner = pad_learner_new(&pad->raw);
    return false;
}

bool gamepads_watch(Gamepads *gamepads, const Devices *devices, int slot, bool focused, int64_t now)
{
    const PadInfo *pad = &devices->pads[slot];
    PadLearner *learner = &gamepads->learners[slot];
    if (!pad->present ||
        (gamepads->at[slot].origin != MAPPING_NONE && learner->phase == LEARNER_WATCHING))
        return false;
    if (focused)
        return pad_learner_update(learner, &pad->raw, now) == LEARNER_TOUCHED &&
               should_offer(gamepads, pad, learner, now);
    *learner = pad_learner_new(&pad->raw); /* the presses are meant for another program */
    return false;
}

void gamepads_adopt(Gamepads *gamepads, const Devices *devices, int slot,
                    char line[PAD_MAPPING_SIZE], char path[PATH_SIZE])
{
    const PadInfo *info = &devices->pads[slot];
    Gamepad *pad = &gamepads->at[slot];
    pad->mapping = gamepads->learners[slot].mapping;
    pad_mapping_write(&pad->mapping, info, line);
    paths_config(path, MAPPINGS_FILE);
    pad_mapping_fit(&pad->mapping, &info->raw);
    pad->origin = MAPPING_OWN;
    take_raw(gamepads, &(DeviceEvent){.code = slot, .raw = info->raw});
}

/* A pad that moves between a cable and Bluetooth changes its GUID, and keeps its serial number. */
int pad_likeness(const PadInfo *a, const PadInfo *b)
{
    const char *serial = strchr(a->identity, '-');
    const char *other = strchr(b->identity, '-');
    bool same_identity = strcmp(a->identity, b->identity) == 0;
    if (!same_identity) return serial && other && strcmp(serial, other) == 0;
    return 2 + (strcmp(a->port, b->port) == 0);
}

#include "input/gamepad/mapping_file.h"
#include "input/gamepad/rumble.h"
#include "platform/glfw/joysticks.h"
#include "ui/ui.h"

#include <stdlib.h>

static const char MAPPINGS_FILE[] = "gamecontrollerdb.txt";

/* `lines` are looked at before the player's file. */
static void apply_mapping(Ui *ui, int slot, const char *lines)
{
    char path[PATH_SIZE];
    char line[PAD_MAPPING_SIZE];
    LineMessages messages = {0};
    paths_config(path, MAPPINGS_FILE);
    if (pad_mappings_find(&ui->devices->pads[slot], lines, path, line, &messages))
        pads_add_mapping(line);
    ui_report(ui, &messages);
}

static void watch_learner(Ui *ui, int slot)
{
    const PadInfo *pad = &ui->devices->pads[slot];
    PadLearner *learner = &ui->gamepads.learners[slot];
    if (!pad->present || (pad->mapped && learner->phase == LEARNER_WATCHING)) return;
    if (ui->input.unfocused)
        *learner = pad_learner_new(&pad->raw); /* it is in use elsewhere */
    else if (pad_learner_update(learner, &pad->raw, ui->now) == LEARNER_TOUCHED)
        pad_setup_open(ui, slot);
}

void gamepads_feed(Ui *ui, const DeviceEvent *event)
{
    int slot = event->code;
    if (event->kind == DEVICE_RAW_PAD) watch_learner(ui, slot);
    if (event->kind != DEVICE_PAD_PLUGGED && event->kind != DEVICE_PAD_UNPLUGGED) return;

    rumble_attach(ui->devices->pads);
    ui->gamepads.learners[slot] = pad_learner_new(&ui->devices->pads[slot].raw);
    if (event->kind == DEVICE_PAD_UNPLUGGED) {
        play_lose_pad(ui, slot);
        return;
    }
    apply_mapping(ui, slot, getenv("SDL_GAMECONTROLLERCONFIG"));
    if (ui->devices->pads[slot].mapped) play_offer_pad(ui, slot);
}

void gamepads_update(Ui *ui)
{
    for (int slot = 0; slot < MAX_PADS; slot++) watch_learner(ui, slot);
}

void gamepads_adopt(Ui *ui, int slot)
{
    char path[PATH_SIZE];
    char line[PAD_MAPPING_SIZE];
    pad_learner_line(&ui->gamepads.learners[slot], &ui->devices->pads[slot], line);
    paths_config(path, MAPPINGS_FILE);
    if (saver_add_pad(&ui->saver, path, line))
        ui_tell(ui, "The gamepad is set up.");
    else
        ui_problem(ui, "cannot save the pad's set-up: too many others are waiting to be saved");
    apply_mapping(ui, slot, line);
}

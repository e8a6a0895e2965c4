#define AL_ALEXT_PROTOTYPES

#include "audio/output.h"

#include "platform/os/clock.h"

#include <stdio.h>
#include <string.h>

enum { LOOK_MICROS = 1000000 };

void output_close(Output *output)
{
    if (output->mixer) mixer_close(output->mixer);
    if (output->device) alcCloseDevice(output->device);
    output->mixer = NULL;
    output->device = NULL;
    output->paused = false;
}

static void open_default(Output *output)
{
    const ALCint attributes[] = {MIXER_ATTRIBUTES, 0};
    output->device = alcOpenDevice(NULL);
    if (output->device)
        output->mixer = mixer_open(output->device, attributes, (uint64_t)clock_now_ms() / 1000);
    if (!output->mixer) output_close(output);
}

static bool is_connected(ALCdevice *device)
{
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected;
}

/* Compares with the earlier default and not with the open device, which the player may have chosen
 * in the desktop's mixer. */
static bool default_changed(Output *output)
{
    alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER); /* the default is read from the latest list */
    const ALCchar *listed = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    char name[sizeof output->default_name];
    snprintf(name, sizeof name, "%s", listed ? listed : "");
    bool changed = strcmp(name, output->default_name) != 0;
    memcpy(output->default_name, name, sizeof name);
    return changed;
}

Mixer *output_follow(Output *output)
{
    bool lost = output->device && !is_connected(output->device);
    if (!lost && clock_micros() < output->next_look) return output->mixer;
    if (default_changed(output) || lost) output_close(output);
    if (!output->device) open_default(output);
    output->next_look = clock_micros() + LOOK_MICROS;
    return output->mixer;
}

/* A recording should keep its silences, and OpenAL Soft 1.19 ruins the file on resuming. */
static bool may_pause(ALCdevice *device)
{
    return strcmp(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER), "Wave File Writer") != 0;
}

void output_set_paused(Output *output, bool paused)
{
    if (!output->device || paused == output->paused || !may_pause(output->device)) return;
    output->paused = paused;
    (paused ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(output->device);
}

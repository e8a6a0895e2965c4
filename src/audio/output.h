/* A mixer on the system's default sound device, whichever that is now. OpenAL Soft 1.19 neither
 * moves to another device nor announces one, so this looks for itself, and opens afresh. */
#pragma once

#include "audio/mixer.h"

/* Starts as {0}, which is closed. */
typedef struct {
    ALCdevice *device;
    Mixer *mixer;
    bool paused;
    char default_name[256]; /* when the device was opened */
    int64_t next_look;      /* by clock_micros */
} Output;

/* Call before each use of the mixer: it may wait for the sound server. A lost device is replaced at
 * once. A new default, or a first device, is looked for once a second. NULL while there is none. */
Mixer *output_follow(Output *output);

/* A paused device costs nothing. */
void output_set_paused(Output *output, bool paused);

void output_close(Output *output);

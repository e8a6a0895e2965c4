/* Plays cues and music on an OpenAL device. It knows nothing of threads or clocks, so it runs the
 * same on a loopback device. An effect starts at the mixer's next update, while the music is
 * queued well ahead. */
#pragma once

#include "audio/audio.h"

#include <AL/alext.h>
#include <stdint.h>

typedef struct Mixer Mixer;

/* Each from 0 to 100. */
typedef struct {
    int master, effects, music;
} MixerVolumes;

/* What the game wants to hear. */
typedef struct {
    MixerVolumes volumes;
    AudioScene scene;
    Cues cues; /* since the last update */
} MixerRequest;

/* Context attributes, as key and value pairs. The mix leaves enough headroom, so the limiter is
 * off: it would cost as much time as everything else. */
#define MIXER_ATTRIBUTES                                                                           \
    ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, 0

/* Makes a context current. The seed is for the music. NULL if the device cannot play. */
Mixer *mixer_open(ALCdevice *device, const ALCint *attributes, uint64_t seed);
void mixer_close(Mixer *mixer);

/* Returns true while anything is playing. Meanwhile, call it at least ten times a second. */
bool mixer_update(Mixer *mixer, const MixerRequest *request);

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

/* All that the game asks for. */
typedef struct {
    MixerVolumes volumes;
    AudioScene scene;
    Cues cues; /* since the last update */
} MixerRequest;

/* What to ask of a device, as pairs for an attribute list. The mix leaves room by itself, so it
 * needs no limiter, which would cost as much time as all the rest. */
#define MIXER_ATTRIBUTES                                                                           \
    ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, 0

/* Makes a context, and makes it current. The seed is the music's. NULL if the device cannot play.
 */
Mixer *mixer_open(ALCdevice *device, const ALCint *attributes, uint64_t seed);
void mixer_close(Mixer *mixer);

/* Returns true while anything sounds. Until it returns false, call it ten times a second or more.
 */
bool mixer_update(Mixer *mixer, const MixerRequest *request);

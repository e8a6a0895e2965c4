/* Synthesises the sound effect for each cue, to fit the music. */
#pragma once

#include "audio/song.h"
#include "audio/synth.h"
#include "view/cue.h"

/* Starts as {0}. */
typedef struct {
    int steered; /* the index of the next note in the steering melody */
} SoundEffects;

/* Plays the cue's notes on a silent synth, and returns about how many seconds they will last. The
 * caller pans them. */
float effect_start(SoundEffects *effects, Cue cue, Harmony harmony, Synth *synth);

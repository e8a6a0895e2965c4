/* Synthesises the sound effect for each cue, to fit the music. */
#pragma once

#include "audio/song.h"
#include "audio/synth.h"
#include "view/cue.h"

enum { EFFECT_MAX_SAMPLES = 3 * SAMPLE_RATE };

/* Starts as {0}. */
typedef struct {
    int steered; /* the place in the melody that moves and turns play */
} Effects;

/* Writes mono samples, and returns their number. The caller pans them. */
int effect_render(Effects *effects, Cue cue, Harmony harmony, float gain,
                  int16_t samples[EFFECT_MAX_SAMPLES]);

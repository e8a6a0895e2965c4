/* Synthesises the sound effect for each cue. */
#pragma once

#include "audio/synth.h"
#include "view/cue.h"

enum { EFFECT_MAX_SAMPLES = 3 * SAMPLE_RATE };

/* Writes mono samples, and returns their number. The caller pans them. */
int effect_render(Cue cue, float gain, int16_t samples[EFFECT_MAX_SAMPLES]);

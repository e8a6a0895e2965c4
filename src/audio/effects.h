/* The sound of each cue. */
#pragma once

#include "audio/synth.h"
#include "view/cue.h"

enum { EFFECT_MAX_SAMPLES = 3 * SAMPLE_RATE };

/* Writes it in mono, leaving the pan to the caller, and returns the number of samples. */
int effect_render(Cue cue, float gain, int16_t samples[EFFECT_MAX_SAMPLES]);

/* Generated music: a random tune over eight slow chords. Higher levels are faster, and add more
 * parts. */
#pragma once

#include "audio/audio.h"
#include "audio/synth.h"
#include "well/rng.h"

enum { MUSIC_BLOCK = 4096, PHRASE_STEPS = 16, ECHO_SAMPLES = SAMPLE_RATE * 3 / 8 };

/* Starts as {0}, or with a seed in `rng`. */
typedef struct {
    Rng rng;
    Synth synth;
    int64_t step;   /* eighth notes played */
    int until_step; /* in samples */
    struct {
        int degree;
        int from_level; /* the note is a rest at lower levels */
    } phrase[PHRASE_STEPS];
    float fade;
    Stereo echo[ECHO_SAMPLES];
    Stereo muffled;
    int echo_at;
} Music;

/* Writes the next MUSIC_BLOCK samples, interleaving left and right. Returns false instead once the
 * music is off and has faded out. */
bool music_render(Music *music, AudioScene scene, int16_t samples[2 * MUSIC_BLOCK]);

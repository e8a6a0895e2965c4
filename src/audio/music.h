/* Plays the song that the scene asks for: starts it, fades it, changes it and resolves it. */
#pragma once

#include "audio/reverb.h"
#include "audio/scene.h"
#include "audio/sequencer.h"

enum { MUSIC_BLOCK = 4096, MUSIC_MEMORY = 512 };

/* Starts as {0}, or with a seed in `sequencer.rng`. */
typedef struct {
    AudioScene scene;
    Sequencer sequencer;
    float until_step; /* seconds */
    Synth synth;
    Reverb reverb;
    float fade, darkness; /* from 0 to 1 */
    Stereo muffled;
    bool fresh; /* the song is about to start out of silence */

    /* The harmony now, and at each of the latest frames: those are yet to be heard. */
    Harmony harmony, past[MUSIC_MEMORY];
    int frame;
} Music;

/* Call it before the others, and whenever the scene may have changed. */
void music_follow(Music *music, AudioScene scene);

/* Writes the next MUSIC_BLOCK samples, interleaving left and right. Returns false instead once the
 * music is off and has faded out. */
bool music_render(Music *music, int16_t samples[2 * MUSIC_BLOCK]);

/* What is being heard, if so many of the rendered samples are still to be played. */
Harmony music_harmony(const Music *music, int unplayed);

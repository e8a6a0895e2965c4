/* Plays the song that the AudioScene asks for: starts it, fades it, changes it, and plays its
 * ending after a win. */
#pragma once

#include "audio/scene.h"
#include "audio/sequencer.h"

enum { REVERB_LINES = 8, REVERB_LONGEST = 8192 };

/* A ring of delay lines that feed each other. */
typedef struct {
    float lines[REVERB_LINES][REVERB_LONGEST];
    int at[REVERB_LINES];
    Stereo bass, muffled; /* the low-pass filters on the way in */
} Reverb;

/* Starts as {0}, or with a seed in `sequencer.rng`. */
typedef struct {
    AudioScene scene;
    Sequencer sequencer;
    float until_step; /* seconds */
    Synth synth;
    Reverb reverb;
    float fade, darkness; /* from 0 to 1 */
    Stereo muffled;
    bool fresh;      /* the song is about to start out of silence */
    Harmony harmony; /* of what is being heard */
} Music;

/* Call it before the others, and whenever the scene may have changed. */
void music_follow(Music *music, AudioScene scene);

/* Writes the next frame. Returns false instead once the music is off and has faded out. */
bool music_render(Music *music, Stereo mix[SYNTH_FRAME]);

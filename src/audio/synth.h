/* An additive synthesiser. Each note is four sine waves that rise together and then decay, the
 * higher ones faster, like a struck glass. */
#pragma once

#include <stdint.h>

enum { SAMPLE_RATE = 44100, PARTIALS = 4, SYNTH_VOICES = 48 };

/* MIDI numbers. Effects and melodies use the D major pentatonic scale, whose notes never clash. G
 * is only for the chords. */
/* clang-format off */
typedef enum {
    D2 = 38, E2 = 40,           G2 = 43, A2 = 45, B2 = 47,
    D3 = 50, E3 = 52, FS3 = 54, G3 = 55, A3 = 57, B3 = 59,
    D4 = 62, E4 = 64, FS4 = 66,          A4 = 69, B4 = 71,
    D5 = 74, E5 = 76, FS5 = 78,          A5 = 81, B5 = 83,
    D6 = 86, E6 = 88, FS6 = 90,          A6 = 93,
} Pitch;
/* clang-format on */

typedef enum { GLASS, WOOD, THUD, PAD } Timbre;

typedef struct {
    float delay; /* seconds until it starts */
    Timbre timbre;
    Pitch pitch;
    float loudness; /* its peak at most, where 1 is full scale */
    float seconds;  /* until it has fallen by 60 dB, and ends */
} Note;

typedef struct {
    float left, right;
} Stereo;

/* Each partial is a point that spirals in toward the origin. Its y coordinate is the sample. */
typedef struct {
    float x[PARTIALS], y[PARTIALS];
    float step_x[PARTIALS], step_y[PARTIALS];
    float swell, swell_step;
    Stereo gain;
    int wait, remaining; /* in samples */
} Voice;

/* Starts as {0}. */
typedef struct {
    int count;
    Voice voices[SYNTH_VOICES];
} Synth;

/* The pitch `degree` steps up the pentatonic scale from D4, for 0 to 13. */
Pitch scale_pitch(int degree);

/* `pan` runs from -1 to 1. If no voice is free the note is dropped, because cutting another short
 * would click. */
void synth_play(Synth *synth, Note note, float pan);

/* Adds the next samples to those in `mix`. */
void synth_render(Synth *synth, Stereo *mix, int count);

int16_t sample_to_16_bits(float sample);

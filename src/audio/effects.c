#include "audio/effects.h"

#include "audio/notation.h"
#include "base/numbers.h"

#include <assert.h>
#include <math.h>

enum { MAX_TONES = 8 };

/* The five notes of the key that effects use, and the notes of the chord that is sounding. */
typedef enum { DO = 0, RE = 1, MI = 2, SO = 4, LA = 5, ROOT = 7, THIRD, FIFTH } Degree;

/* A note whose pitch the music decides. */
typedef struct {
    float delay;
    Timbre timbre;
    Degree degree;
    int octave;
    float loudness;
    float seconds; /* to die away */
} Tone;

/* Frequent cues are shorter and softer, and follow the chord. Cues that come together with a clear
 * start late, so that they are heard after it. */
/* clang-format off */
static const Tone CUE_TONES[CUE_KIND_COUNT][MAX_TONES] = {
    [CUE_REFUSED] = {{0, THUD, THIRD, 3, 0.20F, 0.09F}, {0.06F, THUD, ROOT, 3, 0.17F, 0.12F}},
    [CUE_SOFT_DROP] = {{0, WOOD, ROOT, 4, 0.12F, 0.06F}},
    [CUE_LAND] = {{0, WOOD, FIFTH, 3, 0.20F, 0.14F}},
    [CUE_HOLD] = {{0, GLASS, ROOT, 6, 0.10F, 0.14F}, {0.05F, GLASS, THIRD, 5, 0.11F, 0.16F},
                  {0.10F, GLASS, FIFTH, 5, 0.10F, 0.25F}},
    [CUE_HARD_DROP] = {{0, THUD, ROOT, 2, 0.36F, 0.32F}, {0, THUD, FIFTH, 2, 0.17F, 0.18F},
                       {0, GLASS, ROOT, 5, 0.05F, 0.10F}},
    [CUE_LOCK] = {{0, WOOD, ROOT, 3, 0.20F, 0.20F}, {0.01F, WOOD, FIFTH, 3, 0.12F, 0.16F}},
    [CUE_SPIN] = {{0, THUD, DO, 3, 0.14F, 0.9F}, {0.10F, GLASS, SO, 6, 0.09F, 0.5F},
                  {0.16F, GLASS, MI, 6, 0.09F, 0.5F}, {0.22F, GLASS, DO, 6, 0.09F, 0.6F},
                  {0.30F, GLASS, SO, 6, 0.11F, 1.4F}},
    [CUE_EMPTIED] = {{0.30F, GLASS, DO, 3, 0.16F, 2.4F}, {0.30F, GLASS, SO, 4, 0.10F, 2.0F},
                     {0.42F, GLASS, SO, 6, 0.07F, 1.2F}, {0.50F, GLASS, MI, 6, 0.08F, 1.3F},
                     {0.58F, GLASS, RE, 6, 0.08F, 1.4F}, {0.66F, GLASS, SO, 5, 0.09F, 1.5F},
                     {0.78F, GLASS, MI, 5, 0.10F, 1.8F}, {0.78F, GLASS, DO, 6, 0.10F, 2.0F}},
    [CUE_LEVEL_UP] = {{0.35F, WOOD, SO, 4, 0.18F, 0.4F}, {0.45F, WOOD, DO, 5, 0.18F, 0.4F},
                      {0.55F, GLASS, RE, 5, 0.15F, 0.6F}, {0.70F, GLASS, SO, 5, 0.17F, 1.4F},
                      {0.70F, GLASS, DO, 5, 0.11F, 1.4F}},
    [CUE_DANGER] = {{0, THUD, LA, 2, 0.26F, 0.4F}, {0, GLASS, LA, 3, 0.10F, 0.5F},
                    {0.22F, THUD, LA, 2, 0.21F, 0.6F}, {0.22F, GLASS, MI, 4, 0.09F, 0.8F}},
    [CUE_OVER] = {{0.10F, GLASS, MI, 5, 0.17F, 1.0F}, {0.32F, GLASS, DO, 5, 0.17F, 1.1F},
                  {0.56F, GLASS, LA, 4, 0.17F, 1.2F}, {0.86F, GLASS, MI, 4, 0.15F, 2.0F},
                  {0.86F, GLASS, DO, 4, 0.11F, 2.0F}, {0.86F, THUD, LA, 2, 0.20F, 2.0F}},
    [CUE_SUCCESS] = {{0, GLASS, DO, 5, 0.17F, 0.5F}, {0.12F, GLASS, MI, 5, 0.17F, 0.5F},
                     {0.24F, GLASS, SO, 5, 0.16F, 0.6F}, {0.42F, GLASS, LA, 5, 0.13F, 0.4F},
                     {0.54F, GLASS, DO, 6, 0.14F, 2.0F}, {0.54F, GLASS, MI, 5, 0.10F, 2.0F},
                     {0.54F, GLASS, SO, 4, 0.10F, 2.0F}, {0.54F, THUD, DO, 3, 0.17F, 1.8F}},
    [CUE_MENU_MOVE] = {{0, WOOD, RE, 5, 0.12F, 0.08F}},
    [CUE_MENU_ACCEPT] = {{0, GLASS, DO, 5, 0.15F, 0.18F}, {0.07F, GLASS, SO, 5, 0.14F, 0.40F}},
    [CUE_MENU_BACK] = {{0, GLASS, DO, 5, 0.14F, 0.15F}, {0.07F, GLASS, SO, 4, 0.14F, 0.30F}},
};
/* clang-format on */

static void play_tone(Synth *synth, Harmony harmony, Tone tone)
{
    Scale key = song_key(harmony.song);
    Pitch pitch = tone.degree < ROOT
                      ? scale_pitch(&key, tone.octave, (int)tone.degree)
                      : scale_pitch(&harmony.chord, tone.octave, (int)tone.degree - ROOT);
    synth_play(synth, (Note){.timbre = tone.timbre,
                             .pitch = pitch,
                             .loudness = tone.loudness,
                             .delay = tone.delay,
                             .release = tone.seconds});
}

/* Moves and turns play the world's steering melody, one note each. A turn adds the note above. */
static void play_steering(Synth *synth, Harmony harmony, SoundEffects *effects, bool turn)
{
    const Song *song = harmony.song;
    int length = line_words(song->steering.notes, 0), place = effects->steered % length;
    effects->steered = place + 1;
    Span word = line_word(song->steering.notes, 0, place, length).text;
    for (int above = 0; above <= turn; above++) {
        Pitch pitch = word_in_chord(word, &harmony.chord, song->steering.octave, above);
        synth_play(synth, (Note){.timbre = song->steering.timbre,
                                 .pitch = pitch,
                                 .loudness = turn ? 0.11F : 0.14F,
                                 .delay = 0.035F * (float)above,
                                 .held = turn ? 0.03F : 0.05F,
                                 .release = 0.15F});
    }
}

/* The chord, rising. More layers add notes, length and bass. */
static void play_clear(Synth *synth, Harmony harmony, int layers)
{
    static const int NOTES[] = {3, 4, 6, 8, 9};
    int count = NOTES[layers - 1], first = int_min(FIFTH, ROOT + 9 - count);
    float seconds = 0.7F + 0.3F * (float)layers;
    for (int i = 0; i < count; i++) {
        float delay = 0.045F * (float)i, loudness = 0.2F - 0.013F * (float)i;
        play_tone(synth, harmony, (Tone){delay, GLASS, (Degree)(first + i), 4, loudness, seconds});
    }
    if (layers >= 2) play_tone(synth, harmony, (Tone){0, GLASS, FIFTH, 3, 0.14F, seconds});
    if (layers >= 4) play_tone(synth, harmony, (Tone){0, THUD, ROOT, 3, 0.16F, seconds});
}

/* A run up the key, with one note for each clear in the combo. */
static void play_combo(Synth *synth, Harmony harmony, int clears)
{
    static const Degree RUN[] = {DO, RE, MI, SO, LA};
    for (int i = 1; i <= clears; i++) {
        float delay = 0.14F + 0.06F * (float)i, seconds = i == clears ? 0.9F : 0.45F;
        play_tone(synth, harmony, (Tone){delay, GLASS, RUN[i % 5], 5 + i / 5, 0.13F, seconds});
    }
}

static void play_count_in(Synth *synth, Harmony harmony, int number)
{
    bool last = number <= 1;
    play_tone(synth, harmony, (Tone){0, WOOD, last ? DO : SO, last ? 5 : 4, 0.24F, 0.35F});
}

float effect_start(SoundEffects *effects, Cue cue, Harmony harmony, Synth *synth)
{
    assert(cue.kind < CUE_KIND_COUNT);
    synth->rng = (Rng){0}; /* a cue's noise is the same each time */
    if (cue.kind == CUE_MOVE || cue.kind == CUE_TURN)
        play_steering(synth, harmony, effects, cue.kind == CUE_TURN);
    if (cue.kind == CUE_CLEAR) play_clear(synth, harmony, int_clamp(cue.amount, 1, 5));
    if (cue.kind == CUE_COMBO) play_combo(synth, harmony, int_clamp(cue.amount, 2, 8));
    if (cue.kind == CUE_COUNT_IN) play_count_in(synth, harmony, cue.amount);
    for (int i = 0; i < MAX_TONES && CUE_TONES[cue.kind][i].seconds > 0; i++)
        play_tone(synth, harmony, CUE_TONES[cue.kind][i]);

    float seconds = 0;
    for (const Voice *voice = synth->voices; voice < synth->voices + synth->count; voice++)
        seconds = fmaxf(seconds, voice->note.delay + voice->note.held + voice->note.release);
    return seconds;
}

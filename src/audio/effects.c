#include "audio/effects.h"

#include "base/numbers.h"

#include <assert.h>

enum { MAX_NOTES = 8, BLOCK = 512 };

/* Frequent cues are shorter and softer. Cues that come together with a clear start late, so that
 * they are heard after it. */
/* clang-format off */
static const Note CUE_NOTES[CUE_KIND_COUNT][MAX_NOTES] = {
    [CUE_MOVE] = {{0, WOOD, A4, 0.17F, 0.09F}},
    [CUE_TURN] = {{0, GLASS, D5, 0.12F, 0.10F}, {0.03F, GLASS, A5, 0.09F, 0.13F}},
    [CUE_REFUSED] = {{0, THUD, E3, 0.20F, 0.09F}, {0.06F, THUD, D3, 0.17F, 0.12F}},
    [CUE_SOFT_DROP] = {{0, WOOD, D4, 0.10F, 0.06F}},
    [CUE_LAND] = {{0, WOOD, A3, 0.20F, 0.14F}},
    [CUE_HOLD] = {{0, GLASS, B5, 0.10F, 0.14F}, {0.05F, GLASS, FS5, 0.11F, 0.16F},
                  {0.10F, GLASS, A5, 0.10F, 0.25F}},
    [CUE_HARD_DROP] = {{0, THUD, D2, 0.36F, 0.32F}, {0, THUD, A2, 0.17F, 0.18F},
                       {0, GLASS, D5, 0.05F, 0.10F}},
    [CUE_LOCK] = {{0, WOOD, D3, 0.20F, 0.20F}, {0.01F, WOOD, A3, 0.12F, 0.16F}},
    [CUE_SPIN] = {{0, THUD, D3, 0.14F, 0.9F}, {0.10F, GLASS, A6, 0.09F, 0.5F},
                  {0.16F, GLASS, FS6, 0.09F, 0.5F}, {0.22F, GLASS, D6, 0.09F, 0.6F},
                  {0.30F, GLASS, A6, 0.11F, 1.4F}},
    [CUE_EMPTIED] = {{0.30F, GLASS, D3, 0.16F, 2.4F}, {0.30F, GLASS, A4, 0.10F, 2.0F},
                     {0.42F, GLASS, A6, 0.07F, 1.2F}, {0.50F, GLASS, FS6, 0.08F, 1.3F},
                     {0.58F, GLASS, E6, 0.08F, 1.4F}, {0.66F, GLASS, A5, 0.09F, 1.5F},
                     {0.78F, GLASS, FS5, 0.10F, 1.8F}, {0.78F, GLASS, D6, 0.10F, 2.0F}},
    [CUE_LEVEL_UP] = {{0.35F, WOOD, A4, 0.18F, 0.4F}, {0.45F, WOOD, D5, 0.18F, 0.4F},
                      {0.55F, GLASS, E5, 0.15F, 0.6F}, {0.70F, GLASS, A5, 0.17F, 1.4F},
                      {0.70F, GLASS, D5, 0.11F, 1.4F}},
    [CUE_DANGER] = {{0, THUD, B2, 0.26F, 0.4F}, {0, GLASS, B3, 0.10F, 0.5F},
                    {0.22F, THUD, B2, 0.21F, 0.6F}, {0.22F, GLASS, FS4, 0.09F, 0.8F}},
    [CUE_OVER] = {{0.10F, GLASS, FS5, 0.17F, 1.0F}, {0.32F, GLASS, D5, 0.17F, 1.1F},
                  {0.56F, GLASS, B4, 0.17F, 1.2F}, {0.86F, GLASS, FS4, 0.15F, 2.0F},
                  {0.86F, GLASS, D4, 0.11F, 2.0F}, {0.86F, THUD, B2, 0.20F, 2.0F}},
    [CUE_SUCCESS] = {{0, GLASS, D5, 0.17F, 0.5F}, {0.12F, GLASS, FS5, 0.17F, 0.5F},
                     {0.24F, GLASS, A5, 0.16F, 0.6F}, {0.42F, GLASS, B5, 0.13F, 0.4F},
                     {0.54F, GLASS, D6, 0.14F, 2.0F}, {0.54F, GLASS, FS5, 0.10F, 2.0F},
                     {0.54F, GLASS, A4, 0.10F, 2.0F}, {0.54F, THUD, D3, 0.17F, 1.8F}},
    [CUE_MENU_MOVE] = {{0, WOOD, E5, 0.12F, 0.08F}},
    [CUE_MENU_ACCEPT] = {{0, GLASS, D5, 0.15F, 0.18F}, {0.07F, GLASS, A5, 0.14F, 0.40F}},
    [CUE_MENU_BACK] = {{0, GLASS, D5, 0.14F, 0.15F}, {0.07F, GLASS, A4, 0.14F, 0.30F}},
};
/* clang-format on */

/* A rising arpeggio. More layers add notes, length and bass. */
static void play_clear(Synth *synth, int layers)
{
    static const Pitch CHORD[] = {A4, D5, FS5, A5, B5, D6, E6, FS6, A6};
    static const int NOTES[] = {3, 4, 6, 8, 9};
    float seconds = 0.7F + 0.3F * (float)layers;
    for (int i = 0; i < NOTES[layers - 1]; i++) {
        float place = (float)i;
        synth_play(synth, (Note){0.045F * place, GLASS, CHORD[i], 0.2F - 0.013F * place, seconds},
                   0);
    }
    if (layers >= 2) synth_play(synth, (Note){0, GLASS, D4, 0.14F, seconds}, 0);
    if (layers >= 4) synth_play(synth, (Note){0, THUD, D3, 0.16F, seconds}, 0);
}

/* A run up the scale, with one note for each clear in the combo. */
static void play_combo(Synth *synth, int clears)
{
    for (int i = 0; i < clears; i++) {
        float seconds = i == clears - 1 ? 0.9F : 0.45F;
        Note note = {0.2F + 0.06F * (float)i, GLASS, scale_pitch(6 + i), 0.13F, seconds};
        synth_play(synth, note, 0);
    }
}

static void play_count_in(Synth *synth, int number)
{
    synth_play(synth, (Note){0, WOOD, number <= 1 ? D5 : A4, 0.24F, 0.35F}, 0);
}

int effect_render(Cue cue, float gain, int16_t samples[EFFECT_MAX_SAMPLES])
{
    assert(cue.kind < CUE_KIND_COUNT);
    Synth synth = {0};
    if (cue.kind == CUE_CLEAR) play_clear(&synth, int_clamp(cue.amount, 1, 5));
    if (cue.kind == CUE_COMBO) play_combo(&synth, int_clamp(cue.amount, 2, 8));
    if (cue.kind == CUE_COUNT_IN) play_count_in(&synth, cue.amount);
    for (int i = 0; i < MAX_NOTES && CUE_NOTES[cue.kind][i].seconds > 0; i++)
        synth_play(&synth, CUE_NOTES[cue.kind][i], 0);

    int count = 0;
    while (synth.count > 0 && count + BLOCK <= EFFECT_MAX_SAMPLES) {
        Stereo mix[BLOCK] = {0};
        synth_render(&synth, mix, BLOCK);
        for (int i = 0; i < BLOCK; i++) samples[count++] = sample_to_16_bits(gain * mix[i].left);
    }
    return count;
}

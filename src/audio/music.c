#include "audio/music.h"

#include "well/rules.h"

enum { CHORD_COUNT = 8, CHORD_NOTES = 4, TUNE_LOWEST = 3, TUNE_HIGHEST = 10 };

/* The levels at which the parts join in. */
enum {
    BASS_LEVEL = 3,
    RIPPLE_LEVEL = 6,
    PULSE_LEVEL = 10,
    FULL_RIPPLE_LEVEL = 13,
    SPARK_LEVEL = 16
};

/* Each chord lasts one phrase. */
static const struct {
    Pitch bass, notes[CHORD_NOTES];
} CHORDS[CHORD_COUNT] = {
    {D2, {D3, A3, E4, FS4}}, {B2, {FS3, B3, D4, A4}},  {G2, {G3, B3, D4, FS4}},
    {A2, {E3, A3, B3, E4}},  {B2, {FS3, A3, D4, FS4}}, {G2, {G3, A3, D4, B4}},
    {E2, {G3, B3, D4, FS4}}, {A2, {E3, A3, D4, E4}},
};

/* A random walk in small steps. Notes on strong beats appear at lower levels. The phrase is kept
 * for four chords, because a tune needs repetition to be recognised. */
static void compose_phrase(Music *music)
{
    static const int STEPS[] = {-2, -1, -1, 1, 1, 2};
    int degree = 5 + rng_below(&music->rng, 4);
    for (int i = 0; i < PHRASE_STEPS; i++) {
        int step = STEPS[rng_below(&music->rng, 6)];
        degree += degree + step < TUNE_LOWEST || degree + step > TUNE_HIGHEST ? -step : step;
        music->phrase[i].degree = degree;
        int chance = rng_below(&music->rng, 2 * MAX_LEVEL);
        music->phrase[i].from_level = i % 8 == 2 ? 1 : i % 2 ? chance : chance / 2 - 6;
    }
}

static void play_tune(Music *music, int level, int beat, int chord)
{
    if (level < music->phrase[beat].from_level) return;
    bool answering = chord % 2 == 1;
    if (answering && beat > 10) return; /* rest at the end of the phrase */
    int degree = music->phrase[beat].degree;
    if (answering && beat >= 6) degree += rng_below(&music->rng, 3) - 1;
    float loudness = 0.06F + 0.004F * (float)rng_below(&music->rng, 8);
    synth_play(&music->synth, (Note){0, GLASS, scale_pitch(degree), loudness, 2.4F},
               0.1F * (float)(degree - 6));
}

static void play_step(Music *music, int level)
{
    int beat = (int)(music->step % PHRASE_STEPS);
    int chord = (int)(music->step++ / PHRASE_STEPS % CHORD_COUNT);
    const Pitch *notes = CHORDS[chord].notes;
    Synth *synth = &music->synth;
    float side = beat % 4 < 2 ? -0.5F : 0.5F;

    if (beat == 0 && chord % 4 == 0) compose_phrase(music);
    play_tune(music, level, beat, chord);

    for (int i = 0; beat % 8 == 0 && i < CHORD_NOTES; i++)
        synth_play(synth, (Note){0.08F * (float)i, PAD, notes[i], 0.07F, 9}, i % 2 ? 0.4F : -0.4F);
    if (level >= BASS_LEVEL && beat % 8 == 0)
        synth_play(synth, (Note){0, THUD, CHORDS[chord].bass, 0.13F, 3}, 0);
    if (level >= PULSE_LEVEL && (beat % 8 == 3 || beat % 8 == 6))
        synth_play(synth, (Note){0, THUD, CHORDS[chord].bass, 0.11F, 0.9F}, 0);
    if (level >= (beat % 2 ? RIPPLE_LEVEL : FULL_RIPPLE_LEVEL))
        synth_play(synth, (Note){0, WOOD, notes[beat * 3 / 2 % CHORD_NOTES], 0.065F, 0.9F}, side);
    if (level >= SPARK_LEVEL && beat % 3 == 1) {
        Pitch pitch = scale_pitch(10 + rng_below(&music->rng, 4));
        synth_play(synth, (Note){0, GLASS, pitch, 0.026F, 0.8F}, -side);
    }
}

static void play_block(Music *music, int level, Stereo mix[MUSIC_BLOCK])
{
    int beats_per_minute = 66 + 5 * level / 2;
    for (int done = 0; done < MUSIC_BLOCK;) {
        if (music->until_step == 0) {
            play_step(music, level);
            music->until_step = SAMPLE_RATE * 30 / beats_per_minute;
        }
        int count = int_min(music->until_step, MUSIC_BLOCK - done);
        synth_render(&music->synth, mix + done, count);
        music->until_step -= count;
        done += count;
    }
}

/* Each echo is duller than the last, and on the other side. */
static Stereo with_echo(Music *music, Stereo dry)
{
    Stereo *past = &music->echo[music->echo_at], *muffled = &music->muffled;
    music->echo_at = (music->echo_at + 1) % ECHO_SAMPLES;
    muffled->left += 0.25F * (past->right - muffled->left);
    muffled->right += 0.25F * (past->left - muffled->right);
    *past = (Stereo){dry.left + 0.4F * muffled->left, dry.right + 0.4F * muffled->right};
    return *past;
}

bool music_render(Music *music, AudioScene scene, int16_t samples[2 * MUSIC_BLOCK])
{
    if (!scene.music && music->fade == 0) return false;
    Stereo mix[MUSIC_BLOCK] = {0};
    play_block(music, int_clamp(scene.level, 1, MAX_LEVEL), mix);

    float fade_step = (scene.music ? 1 / 0.8F : -1 / 0.4F) / SAMPLE_RATE;
    for (int i = 0; i < MUSIC_BLOCK; i++) {
        float fade = music->fade + fade_step;
        music->fade = fade < 0 ? 0 : fade > 1 ? 1 : fade;
        Stereo wet = with_echo(music, mix[i]);
        samples[2 * i] = sample_to_16_bits(wet.left * music->fade * music->fade);
        samples[2 * i + 1] = sample_to_16_bits(wet.right * music->fade * music->fade);
    }
    return true;
}

#include "audio/synth.h"

#include <assert.h>
#include <math.h>

static const double TAU = 6.283185307179586;

/* Two partials that are slightly out of tune beat slowly, which makes the note shimmer. */
static const struct {
    float attack; /* seconds */
    struct {
        double ratio, share, decay_rate;
    } partials[PARTIALS];
} TIMBRES[] = {
    [GLASS] = {0.005F, {{1, 0.62, 1}, {1.003, 0.16, 1}, {2, 0.16, 1.8}, {4.01, 0.06, 3.5}}},
    [WOOD] = {0.003F, {{1, 0.74, 1}, {2, 0.12, 1.8}, {4, 0.12, 3}, {6.02, 0.02, 5}}},
    [THUD] = {0.006F, {{1, 0.52, 1}, {2, 0.29, 1.5}, {3, 0.14, 2.2}, {5, 0.05, 4}}},
    [PAD] = {1.2F, {{1, 0.56, 1}, {1.004, 0.22, 1}, {2.002, 0.17, 1.1}, {3, 0.05, 1.4}}},
};

Pitch scale_pitch(int degree)
{
    static const Pitch SCALE[] = {D4, E4, FS4, A4, B4, D5, E5, FS5, A5, B5, D6, E6, FS6, A6};
    assert(degree >= 0 && degree < (int)(sizeof SCALE / sizeof *SCALE));
    return SCALE[degree];
}

void synth_play(Synth *synth, Note note, float pan)
{
    if (synth->count == SYNTH_VOICES) return;
    Voice *voice = &synth->voices[synth->count++];
    *voice = (Voice){
        .swell_step = 1 / (TIMBRES[note.timbre].attack * SAMPLE_RATE),
        .gain = {fminf(1, 1 - pan), fminf(1, 1 + pan)},
        .wait = (int)(note.delay * SAMPLE_RATE),
        .remaining = (int)(note.seconds * SAMPLE_RATE),
    };
    double hertz = 440 * exp2(((int)note.pitch - A4) / 12.0);
    for (int p = 0; p < PARTIALS; p++) {
        double angle = TAU * hertz * TIMBRES[note.timbre].partials[p].ratio / SAMPLE_RATE;
        double shrink = pow(0.001, TIMBRES[note.timbre].partials[p].decay_rate / voice->remaining);
        voice->x[p] = (float)(note.loudness * TIMBRES[note.timbre].partials[p].share);
        voice->step_x[p] = (float)(shrink * cos(angle));
        voice->step_y[p] = (float)(shrink * sin(angle));
    }
}

/* By value, so that the compiler may keep the voice in registers. */
static Voice rendered(Voice voice, Stereo *mix, int count)
{
    int start = voice.wait < count ? voice.wait : count;
    voice.wait -= start;
    for (int i = start; i < count && voice.remaining > 0; i++, voice.remaining--) {
        float sum = 0;
        for (int p = 0; p < PARTIALS; p++) {
            float x = voice.x[p], y = voice.y[p];
            voice.x[p] = x * voice.step_x[p] - y * voice.step_y[p];
            voice.y[p] = x * voice.step_y[p] + y * voice.step_x[p];
            sum += y;
        }
        if (voice.swell < 1) {
            sum *= voice.swell * voice.swell * (3 - 2 * voice.swell);
            voice.swell += voice.swell_step;
        }
        mix[i].left += sum * voice.gain.left;
        mix[i].right += sum * voice.gain.right;
    }
    return voice;
}

void synth_render(Synth *synth, Stereo *mix, int count)
{
    int kept = 0;
    for (int i = 0; i < synth->count; i++) {
        Voice voice = rendered(synth->voices[i], mix, count);
        if (voice.remaining > 0) synth->voices[kept++] = voice;
    }
    synth->count = kept;
}

int16_t sample_to_16_bits(float sample)
{
    assert(fabsf(sample) <= 1); /* the notes are quiet enough never to clip */
    return (int16_t)(sample * INT16_MAX);
}

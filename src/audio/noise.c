#include "audio/noise.h"

#include <math.h>

/* A resonance, which the b coefficients make into one kind of filter or another. */
static Biquad poles(float angle, float sharpness)
{
    float alpha = sinf(angle) / (2 * sharpness);
    return (Biquad){.a1 = -2 * cosf(angle) / (1 + alpha), .a2 = (1 - alpha) / (1 + alpha)};
}

static Biquad band_pass(float angle, float sharpness)
{
    Biquad filter = poles(angle, sharpness);
    filter.b0 = (1 - filter.a2) / 2;
    filter.b2 = -filter.b0;
    return filter;
}

static Biquad low_pass(float angle, float sharpness)
{
    Biquad filter = poles(angle, sharpness);
    filter.b0 = filter.b2 = (1 + filter.a1 + filter.a2) / 4;
    filter.b1 = 2 * filter.b0;
    return filter;
}

Noise noise_new(float middle, float sharpness, float cut_off, uint32_t seed)
{
    Biquad band = band_pass(middle, sharpness);
    /* These two Qs make a Butterworth filter. */
    return (Noise){.seed = seed,
                   .gain = 1.7F / sqrtf(band.b0) / 0x1p31F,
                   .filters = {band, band, low_pass(cut_off, 0.54F), low_pass(cut_off, 1.31F)}};
}

static float filtered(Biquad *filter, float in)
{
    float out = filter->b0 * in + filter->memory[0];
    filter->memory[0] = filter->b1 * in + filter->memory[1] - filter->a1 * out;
    filter->memory[1] = filter->b2 * in - filter->a2 * out;
    return out;
}

void noise_add(Noise *noise, float from, float to, float *samples, int count)
{
    Noise now = *noise; /* a copy may stay in registers */
    float slope = (to - from) / (float)count;
    for (int i = 0; i < count; i++) {
        now.seed = now.seed * 1664525 + 1013904223;
        float sample = now.gain * (float)(int32_t)now.seed;
        for (int f = 0; f < NOISE_FILTERS; f++) sample = filtered(&now.filters[f], sample);
        samples[i] += (from + slope * (float)i) * sample;
    }
    *noise = now;
}

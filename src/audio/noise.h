/* A band of noise, for breath, drums and weather. */
#pragma once

#include <stdint.h>

enum { NOISE_FILTERS = 4 };

typedef struct {
    float b0, b1, b2, a1, a2;
    float memory[2];
} Biquad;

/* White noise through two band-pass filters, and two that cut off the hiss above them. */
typedef struct {
    uint32_t seed;
    float gain; /* of the white noise */
    Biquad filters[NOISE_FILTERS];
} Noise;

/* The middle of the band and the cut-off are in radians a sample, and `sharpness` is the band's Q.
 * Any band is about as strong as a sine wave with a peak of 1. */
Noise noise_new(float middle, float sharpness, float cut_off, uint32_t seed);

/* Adds the noise to the samples, at a level that ramps from `from` to `to`. */
void noise_add(Noise *noise, float from, float to, float *samples, int count);

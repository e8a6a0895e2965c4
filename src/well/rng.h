/* A small random generator (SplitMix64) that gives the same numbers on every platform.
 * Each user owns one, so that cosmetics and bots never disturb the order of the pieces. */
#pragma once

#include <stdint.h>

/* Any value is a good seed: `Rng rng = {seed};`. */
typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);

/* From 0 to bound - 1. */
int rng_below(Rng *rng, int bound);

#include "well/rng.h"

#include <assert.h>

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

int rng_below(Rng *rng, int bound)
{
    assert(bound > 0);
    return (int)(rng_next(rng) % (uint64_t)bound); /* biased by less than 2^-32 */
}

/* Games of random commands, with what must always hold checked after each command and tick. */
#pragma once

#include "match/modes/modes.h"

#include <string.h>

/* What the games of one mode came to, which shows how deep the commands reached. */
typedef struct {
    int64_t games, wins;
    int64_t commands; /* random ones; those of the bot and the solver come on top */
    int64_t refused, undone, pieces, layers;
} Totals;

/* Each plays one game, which the generator alone decides. */
void soak_well(Mode mode, Rng *rng, Totals *totals);
void soak_corners(Rng *rng, Totals *totals);

/* Says which game broke which invariant, and aborts. */
_Noreturn void soak_fail(const char *invariant, const char *file, int line);

#define MUST(invariant) ((invariant) ? (void)0 : soak_fail(#invariant, __FILE__, __LINE__))

/* By their bytes, padding too, so a copy that must not differ is made by memcpy. */
static inline bool differ(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) != 0;
}

static inline bool one_in(Rng *rng, int count)
{
    return rng_below(rng, count) == 0;
}

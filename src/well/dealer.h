/* Deals the pieces. A seed gives the same order however many previews are shown. */
#pragma once

#include "well/rng.h"
#include "well/rules.h"

typedef struct {
    Shape next[MAX_PREVIEW]; /* a player sees the first `Rules.preview` of these, and no more */
    Rng rng;
    Randomizer randomizer;
    Shape pool[CATALOGUE_SIZE]; /* the first `undealt` are still in the bag */
    int pool_size;
    int undealt;
    bool listed; /* the pool is a scenario's list, backwards, and SHAPE_NONE follows its end */
} Dealer;

Dealer dealer_new(const Rules *rules, uint64_t seed);
Shape dealer_take(Dealer *dealer);

/* Gives the pieces of a scenario's list that are still to come, in order, and returns how many.
 * Where the pieces never run out it returns 0. */
int dealer_left(const Dealer *dealer, Shape left[MAX_LISTED_PIECES]);

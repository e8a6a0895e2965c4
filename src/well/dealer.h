/* Deals the pieces. A seed gives the same order however many previews are shown. */
#pragma once

#include "well/rng.h"
#include "well/rules.h"

typedef struct {
    Shape next[MAX_PREVIEW]; /* the player sees only the first `Rules.preview` of these */
    Rng rng;
    Randomizer randomizer;
    Shape pool[CATALOGUE_SIZE]; /* the first `undealt` are still in the bag */
    int pool_size;
    int undealt;
    bool listed; /* the pool is a puzzle's list of pieces, reversed; SHAPE_NONE follows the last */
    int confirmed;   /* how many pieces dealer_confirm has put in */
    int unconfirmed; /* how many of the last in `next` dealer_confirm may still replace */
} Dealer;

/* Each seat has its own order of pieces. */
Dealer dealer_new(const Rules *rules, uint64_t seed, int seat);
Shape dealer_take(Dealer *dealer);

/* Online, the server deals. This puts its piece in place of the oldest that the seed gave, since
 * the first few. Returns false if there is none. */
bool dealer_confirm(Dealer *dealer, Shape shape);

/* Writes a puzzle's remaining pieces in order, and returns how many there are. Returns 0 in any
 * other game. */
int dealer_left(const Dealer *dealer, Shape left[MAX_LISTED_PIECES]);

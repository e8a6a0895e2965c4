/* The two methods that tune the bot's weights. Both report progress on standard error. */
#pragma once

#include "well/bot/evaluation/evaluation.h"
#include "well/rng.h"

/* The seed of all tuning, so that it never sees the small seeds used to measure the bot. */
#define TUNING_SEED UINT64_C(0x7475756E696E6721)

/* The cross-entropy method, on whole games in a low, wide well. */
void evolve_terrain(Terrain *terrain, int generations);

/* The games that a network is trained on. */
typedef struct {
    PieceSet set;
    int usual_height, tallest; /* of the wells; a share have a random height up to `tallest` */
    float discount;            /* a loss's weight is multiplied by this for each piece ahead */
    int explore_percent;       /* how often to play a worse landing, so as to learn those too */
} TrainingPlan;

/* Temporal-difference learning from its own play. A round is a thousand batches. */
void learn_network(Network *network, const TrainingPlan *plan, int rounds);

/* From 0 up to 1. */
static inline float random_fraction(Rng *rng)
{
    return (float)(rng_next(rng) >> 40) / (float)(1 << 24);
}

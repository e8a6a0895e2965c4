/* The two ways in which the bot's weights are found. Both report progress on standard error, and
 * return false if memory ran out. */
#pragma once

#include "well/bot/evaluation.h"
#include "well/rng.h"

/* Tuning draws its games from here, so it does not meet the small seeds of the reported figures. */
#define TUNING_SEED UINT64_C(0x7475756E696E6721)

/* The cross-entropy method, on whole games in a low, wide well. */
void evolve_terrain(Terrain *terrain, int generations);

/* What a network is to be good at. */
typedef struct {
    PieceSet set;
    int usual_height, tallest; /* of the wells; some are of any height up to the tallest */
    float discount;            /* a loss counts this much less for each piece that it lies ahead */
    int explore_percent;       /* how often play goes on from a worse landing, to learn of those */
} TrainingPlan;

/* Temporal-difference learning from its own play. A round is a thousand batches. */
void learn_network(Network *network, const TrainingPlan *plan, int rounds);

/* From 0 up to 1. */
static inline float random_fraction(Rng *rng)
{
    return (float)(rng_next(rng) >> 40) / (float)(1 << 24);
}

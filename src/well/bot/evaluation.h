/* How bad a stack is to go on from. */
#pragma once

#include "well/bot/network.h"
#include "well/bot/reach.h"
#include "well/bot/terrain.h"
#include "well/rules.h"

/* A cost from here up is a lost game. */
enum { COST_LOST = 1 << 30 };

typedef struct {
    const Terrain *terrain;
    const Network *network; /* used instead, unless it is NULL */
} Evaluation;

/* The tuned judge for these rules. */
Evaluation evaluation_for(const Rules *rules);

/* Lower is better. */
int evaluation_cost(const Evaluation *evaluation, const Bitboard *stack);

typedef struct {
    PackedPose pose;
    int cost;
} RatedLanding;

enum { MAX_RATED_LANDINGS = 32 };

/* Judges the stack that each landing would leave, and returns how many verdicts there are. Where
 * landings are many, only those that lie snug and low are judged. */
int evaluation_landings(const Evaluation *evaluation, const Bitboard *stack, const Body *body,
                        const Landings *landings, RatedLanding rated[MAX_RATED_LANDINGS],
                        NodeCount *budget);

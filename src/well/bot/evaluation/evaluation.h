/* The evaluation function: gives a stack a cost, which is higher the more likely it is to lose. */
#pragma once

#include "well/bot/evaluation/network.h"
#include "well/bot/evaluation/stacking.h"
#include "well/bot/search/reach.h"

/* Costs of this or more mean that the game is lost. */
enum { COST_LOST = 1 << 30 };

typedef struct {
    const Terrain *terrain;
    const Network *network; /* if not NULL, used instead of `terrain` */
    Stacking stacking;      /* if it has weights, added to `terrain` */
} Evaluation;

/* The tuned evaluation for these rules: a network in a 3x3 well, and Terrain in any other. */
Evaluation evaluation_for(const Rules *rules);

/* The same, but it builds for big clears where that is possible and safe. */
Evaluation evaluation_for_score(const VisibleState *visible);

/* Lower is better. */
int evaluation_cost(const Evaluation *evaluation, const Grid *grid);

typedef struct {
    PackedPose pose;
    int cost;
    int move_cost; /* for its commands and its clear; not part of `cost` */
} RatedLanding;

enum { MAX_RATED_LANDINGS = 32 };

/* Rates landings by the cost of the stack that each would leave, and returns how many it rated. If
 * there are many, only the lowest and snuggest are rated. */
int evaluation_landings(const Evaluation *evaluation, const Bitboard *stack, const Body *body,
                        const Landings *landings, RatedLanding rated[MAX_RATED_LANDINGS],
                        NodeCount *budget);

/* The evaluation function: gives a stack a cost, which is higher the more likely it is to lose. */
#pragma once

#include "well/bot/network.h"
#include "well/bot/reach.h"
#include "well/bot/stacking.h"
#include "well/bot/visible_state.h"

/* Costs of this or more mean that the game is lost. */
enum { COST_LOST = 1 << 30 };

typedef struct {
    const Terrain *terrain;
    const Network *network; /* if not NULL, used instead of `terrain` */
    const Stacking *stacking; /* the same */
    Shape bar; /* with `stacking`: the piece that it builds for */
} Evaluation;

/* The tuned evaluation for these rules: a network in a 3x3 well, and Terrain in any other. */
Evaluation evaluation_for(const Rules *rules);

/* The evaluation that builds for big clears, with the first weights while the stack has no holes and the second otherwise. Where building is impossible or unsafe it is evaluation_for. */
Evaluation evaluation_for_score(const VisibleState *visible, const Stacking *build, const Stacking *dig);

/* The cost of having that piece, or SHAPE_NONE, in the hold slot. */
int evaluation_held_cost(const Evaluation *evaluation, Shape held);

/* Lower is better. */
int evaluation_cost(const Evaluation *evaluation, const Grid *grid);

typedef struct {
    PackedPose pose;
    int cost;
    int clear_cost; /* of its clear, which later stacks do not show; not part of `cost` */
} RatedLanding;

enum { MAX_RATED_LANDINGS = 32 };

/* Rates landings by the cost of the stack that each would leave, and returns how many it rated. If
 * there are many, only the lowest and snuggest are rated. */
int evaluation_landings(const Evaluation *evaluation, const Bitboard *stack, const Body *body,
                        const Landings *landings, RatedLanding rated[MAX_RATED_LANDINGS],
                        NodeCount *budget);

/* The evaluation of a bot that plays for score. It keeps one column open as a shaft, fills the
 * layers round it, and clears them together with the bar: the straight piece of four cubes. */
#pragma once

#include "well/bot/evaluation/terrain.h"
#include "well/bot/visible_state.h"

typedef enum {
    STACKING_READY,       /* layers that lack only the shaft, up to the bar's length */
    STACKING_SHAFT_DEPTH, /* up to the bar's length */
    STACKING_SHAFT_SIDES, /* columns beside the shaft, which are fewest in a corner */
    STACKING_HOLES,
    STACKING_BAR_HELD,
    STACKING_WASTED_CUBES, /* removed by clears of fewer layers than the bar's length */
    STACKING_COMMANDS,     /* turns, moves and holds, since time is short in a race or a duel */
    STACKING_TUCKS,
    STACKING_COUNT,
} StackingFeature;

/* What is added to the Terrain cost of the stack with its shaft filled in. */
typedef struct {
    const int *weights; /* by StackingFeature; NULL when only survival counts */
    Shape bar;
} Stacking;

/* Whether these rules deal the bar, in a well high enough to build for it. */
bool stacking_suits(const Rules *rules);

/* Chooses between building, digging out holes, and surviving. */
Stacking stacking_for(const VisibleState *visible);

/* Lower is better. */
int stacking_cost(const Stacking *stacking, const Terrain *terrain, const Bitboard *stack);

/* The cost of clearing so many layers at once from that stack. */
int stacking_clear_cost(const Stacking *stacking, const Bitboard *stack, int layers);

static inline int stacking_weight(const Stacking *stacking, StackingFeature feature)
{
    return stacking->weights ? stacking->weights[feature] : 0;
}

/* For STACKING_COMMANDS: a quick estimate of the turns and moves that take a new piece over a
 * landing. It ignores the stack; route.h finds the real path. */
typedef struct {
    const Body *body;
    int turns[ORIENTATION_COUNT]; /* the fewest from the spawn to each rotation */
} Effort;

Effort effort_of(const Body *body);
int effort_commands(const Effort *effort, PackedPose landing);

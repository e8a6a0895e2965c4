/* The evaluation of a bot that plays for score. It keeps one column open as a shaft, fills the
 * layers round it, and clears them together with a straight piece, the bar. */
#pragma once

#include "well/bot/terrain.h"
#include "well/rules.h"

typedef enum {
    STACKING_READY,       /* layers that lack only the shaft, up to the bar's length */
    STACKING_SHAFT_DEPTH, /* up to the bar's length */
    STACKING_TOO_DEEP,    /* the rest of its depth */
    STACKING_SHAFT_SIDES, /* columns beside the shaft, which are fewest in a corner */
    STACKING_BAR_HELD,
    STACKING_SMALL_CLEAR, /* clears of fewer layers than the bar's length, by the well's area */
    STACKING_SMALL_CUBES, /* the cubes that those remove */
    STACKING_BIG_CUBES,   /* the cubes that the other clears remove */
    STACKING_COUNT,
} StackingFeature;

typedef struct {
    Terrain terrain; /* for the stack with its shaft filled in */
    int weights[STACKING_COUNT];
} Stacking;

/* Written by the tuner: for a stack without holes, and for one with them. */
extern const Stacking STACKING_BUILD, STACKING_DIG;

/* The straight piece to build for, or SHAPE_NONE if these rules deal none that is worth it. */
Shape stacking_bar(const Rules *rules);

/* Lower is better. `bar` is the bar's length. */
int stacking_cost(const Stacking *stacking, const Bitboard *stack, int bar);

/* The cost of having cleared so many layers at once from that stack. */
int stacking_clear_cost(const Stacking *stacking, const Bitboard *stack, int bar, int layers);

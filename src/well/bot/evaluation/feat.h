/* A feat is a goal that counts one kind of clear, such as spins or combos. This is its part of a
 * placement's cost: a reward for each such clear, and a penalty for spoiling a stack that was
 * prepared for them. */
#pragma once

#include "well/bot/search/bitboard.h"
#include "well/bot/visible_state.h"

/* The state of a feat along one sequence of placements. */
typedef struct {
    GoalKind goal; /* GOAL_NONE if there is no feat to play for */
    int prepared;  /* layers of rubble that are left */
    bool cleared;  /* by the last piece */
} Feat;

Feat feat_of(const VisibleState *visible);

/* Returns the cost of that placement, and updates the feat. */
int feat_place(Feat *feat, const Bitboard *stack, const Body *body, PackedPose pose);

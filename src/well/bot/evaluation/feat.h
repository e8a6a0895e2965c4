/* What a goal that counts clears of one sort adds to the cost of a placement. The bot is paid for
 * each such clear, and fined for spoiling a stack that was prepared for them. */
#pragma once

#include "well/bot/search/bitboard.h"
#include "well/bot/visible_state.h"

/* It follows one sequence of placements. */
typedef struct {
    GoalKind goal; /* GOAL_NONE if there is no feat to play for */
    int prepared;  /* layers of rubble that are left */
    bool cleared;  /* by the last piece */
} Feat;

Feat feat_of(const VisibleState *visible);

/* Returns the cost of that placement, and moves the feat on past it. */
int feat_place(Feat *feat, const Bitboard *stack, const Body *body, PackedPose pose);

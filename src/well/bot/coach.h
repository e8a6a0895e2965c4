/* The coach of Practice: after a poor placement, it shows a clearly better one. */
#pragma once

#include "well/game.h"

typedef enum {
    COACH_NO_REMARK, /* nothing was clearly better */
    COACH_HOLES,     /* the better placement leaves fewer holes */
    COACH_CLEAR,     /* it clears more layers */
    COACH_OVERFLOW,  /* it does not overflow the well */
    COACH_SURFACE,   /* it leaves a much better surface to build on */
} CoachReason;

typedef struct {
    CoachReason reason;
    Cells better; /* for the same piece, in the well as it was; none if it is content */
} Remark;

/* `before` is the game at any time while that piece was falling, and `locked` where it ended. It
 * weighs this piece alone, well within a frame. If memory runs out it is content. */
Remark coach_review(const Game *before, const Cells *locked);

/* The coach in Practice mode: after a poor placement, it shows a clearly better one. */
#pragma once

#include "well/bot/evaluation/evaluation.h"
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
    Cells better; /* for the same piece in the well as it was; empty if there is no remark */
    int cost;     /* how much worse the placement was, by the evaluation */
} Remark;

/* The least difference in cost that deserves a remark. */
int coach_margin(const Evaluation *evaluation);

/* Where the coach would put the falling piece. */
Cells coach_choice(const Game *game);

/* Reviews one placement. `before` is the game at any time while that piece was falling, and
 * `locked` is where it locked. It does not look ahead, and takes much less than a frame. */
Remark coach_review(const Game *before, const Cells *locked);

/* What a player sees of a game. The bot decides from this alone, so it cannot know the generator
 * or a preview that is not shown. */
#pragma once

#include "well/game.h"

typedef struct {
    Rules rules;
    Grid grid; /* with the figures as cubes */
    Cells actors;
    Piece piece;
    LockTimer lock;
    Hold hold;
    Shape next[MAX_PREVIEW]; /* SHAPE_NONE beyond those shown */
    int level;
    int pieces;
} VisibleState;

/* The game must have a piece. */
VisibleState visible_state_of(const Game *game);

/* Whether both show the same piece over the same stack, wherever it has been steered. */
bool visible_state_same_situation(const VisibleState *a, const VisibleState *b);

/* The piece that a hold would bring, or SHAPE_NONE if hold is refused or that piece is unseen. */
Shape visible_state_swap_shape(const VisibleState *visible);

/* Whether a hold would fill the empty slot and bring a piece that is not shown. */
bool visible_state_hold_is_blind(const VisibleState *visible);

/* Looks ahead to just after a hold. There must be a visible_state_swap. */
void visible_state_hold(VisibleState *visible);

typedef enum { STEP_REFUSED, STEP_TAKEN, STEP_LOCKED } StepResult;

/* What a move, a turn or COMMAND_DOWN would do at once to this piece and its lock timer. */
StepResult visible_state_step(const VisibleState *visible, Piece *piece, LockTimer *lock,
                              Command command);

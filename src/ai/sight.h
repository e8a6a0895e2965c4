/* What a player sees of a game. The bot decides from this alone, so it cannot know the generator
 * or a preview that is not shown. */
#ifndef WELLFALL_AI_SIGHT_H
#define WELLFALL_AI_SIGHT_H

#include "core/game.h"

typedef struct {
    Rules rules;
    Grid grid; /* with the figures as cubes */
    Cells figures;
    Piece piece;
    LockTimer lock;
    Hold hold;
    Shape next[MAX_PREVIEW]; /* SHAPE_NONE beyond those shown */
    int level;
    int pieces;
} Sight;

/* The game must have a piece. */
Sight sight_of(const Game *game);

/* Whether both show the same piece over the same stack, wherever it has been steered. */
bool sight_same_turn(const Sight *a, const Sight *b);

/* The piece that a hold would bring, or SHAPE_NONE if hold is refused or that piece is unseen. */
Shape sight_swap(const Sight *sight);

/* Whether a hold would fill the empty slot and bring a piece that is not shown. */
bool sight_hold_is_blind(const Sight *sight);

/* Looks ahead to just after a hold. There must be a sight_swap. */
void sight_hold(Sight *sight);

typedef enum { STEP_REFUSED, STEP_TAKEN, STEP_LOCKED } StepResult;

/* What a move, a turn or COMMAND_DOWN would do at once to this piece and its lock timer. */
StepResult sight_step(const Sight *sight, Piece *piece, LockTimer *lock, Command command);

#endif

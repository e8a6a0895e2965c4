/* The part of a game that a player can see. The bot decides from this alone, so it cannot use the
 * random generator or hidden previews. */
#pragma once

#include "well/game.h"

/* A set of the well's columns, laid out like a layer of a Grid. */
typedef struct {
    uint16_t rows[MAX_SIDE];
} Columns;

void columns_add(Columns *columns, const Cells *cells);
bool columns_touch(const Columns *columns, const Cells *cells);

typedef struct {
    Rules rules;
    Grid grid; /* includes the actors, as cubes */
    Cells actors;
    Piece piece;
    LockTimer lock;
    Hold hold;
    Shape next[MAX_PREVIEW]; /* SHAPE_NONE beyond those shown */
    int level;
    int pieces; /* that this seat has locked */
    int combo;
    int rubble, incoming; /* layers of rubble: in the well, and on their way */

    /* Only in a shared well. */
    int seat;
    int layers;         /* cleared so far */
    bool finished_last; /* this seat made the last clear */
    Grid obstacles;     /* read it through visible_state_obstacles */
    Columns avoided;    /* the caller may set these, to keep a plan out of them */
} VisibleState;

/* The game must have a piece. */
VisibleState visible_state_of(const Game *game);

/* As game_obstacles. */
static inline const Grid *visible_state_obstacles(const VisibleState *visible)
{
    return rules_share_well(&visible->rules) ? &visible->obstacles : &visible->grid;
}

static inline bool visible_state_sinks(const VisibleState *visible)
{
    return rules_gravity_is_instant(&visible->rules, visible->level);
}

/* Whether both have the same piece, hold and stack. The piece's pose is ignored. */
bool visible_state_same_situation(const VisibleState *a, const VisibleState *b);

/* The piece that a hold would bring, or SHAPE_NONE if hold is refused or that piece is unseen. */
Shape visible_state_swap_shape(const VisibleState *visible);

/* Whether a hold would fill the empty slot and bring a piece that is not shown. */
bool visible_state_hold_is_blind(const VisibleState *visible);

/* Applies a hold. visible_state_swap_shape must not be SHAPE_NONE. */
void visible_state_hold(VisibleState *visible);

typedef enum { STEP_REFUSED, STEP_TAKEN, STEP_LOCKED } StepResult;

/* Applies a move, a turn or COMMAND_DOWN to this piece and lock timer, as the game would. */
StepResult visible_state_step(const VisibleState *visible, Piece *piece, LockTimer *lock,
                              Command command);

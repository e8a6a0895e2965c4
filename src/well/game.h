/* One game of Wellfall. The state is a plain struct without pointers: to save, undo or search,
 * copy it. Commands act at once and in order, and time passes only in game_tick. */
#pragma once

#include "well/climber.h"
#include "well/dealer.h"
#include "well/event.h"
#include "well/lock.h"
#include "well/score_state.h"

typedef enum {
    PHASE_FALLING,
    PHASE_GROUNDED,
    PHASE_CLEARING,
    PHASE_OVER,    /* won, overflowed, or out of pieces */
    PHASE_WALKING, /* out of pieces, and the climber goes on alone */
    PHASE_COUNT,
} Phase;

extern const char *const PHASE_NAMES[PHASE_COUNT];

typedef struct {
    Shape shape; /* SHAPE_NONE until the first hold */
    bool used;   /* by the piece now falling */
} Hold;

enum { MAX_EARLY_TURNS = 8, FALL_PER_TICK = 1000000 };

/* The pause after a clear, and what was pressed in it for the next piece. */
typedef struct {
    int ticks_left;
    bool hold;
    int turn_count;
    Command turns[MAX_EARLY_TURNS];
} Clearing;

typedef struct Game {
    Rules rules;
    Phase phase;
    int64_t tick;
    Grid grid; /* cleared layers leave it at the lock, before the pause */
    Dealer dealer;
    Hold hold;
    Clearing clearing;
    ScoreState scoring;
    PaintGrid paint;
    Rubble rubble;
    Splits splits;
    bool won;  /* it is over because it was won */
    int stage; /* as game_restage last gave it */

    /* The falling piece and its components, valid while game_has_piece. */
    Piece piece;
    int fall; /* progress toward the next cell, in millionths of a tick */
    LockTimer lock;
    int kick; /* that its last step took, or NO_KICK if that was no turn */

    /* The figures, valid if game_has_climber. */
    Climber climber;
    Cell flag;
} Game;

/* Starts with the first piece in the air. The rules must have no rules_problem. */
void game_init(Game *game, const Rules *rules, uint64_t seed);

/* The functions below replace the contents of `events`, which may be NULL. */

/* Returns false if the command was refused, which changes nothing. A walk that only turns the
 * climber round has changed something; EVENT_BUMPED tells it from a step. */
bool game_apply(Game *game, Command command, Events *events);

/* Passes 1/60 s. A game that is over no longer changes. */
void game_tick(Game *game, Events *events);

/* Ticks until the game is not busy. */
void game_settle(Game *game);

/* Set-up: adds a settled cube in a free cell below the rim. */
bool game_fill(Game *game, Cell cell, Events *events);

/* Set-up: replaces the falling piece by a fresh one that the rules deal. */
bool game_replace_piece(Game *game, Shape shape, Events *events);

/* Set-up: replaces one of the next pieces, counted from 0, by one that the rules deal. */
bool game_replace_next(Game *game, int place, Shape shape, Events *events);

/* Set-up: empties the well and the hold, brings a new piece, and notes the stage's number. */
bool game_restage(Game *game, int stage, Events *events);

/* Puts the game back, or forward, to a copy of itself. Only the clock stays as it is. */
void game_restore(Game *game, const Game *copy, Events *events);

/* Takes a rival's attack of 1 to MAX_ATTACK_LAYERS, if the rules allow any. */
bool game_receive_rubble(Game *game, int layers, Events *events);

/* Ends a game that has no goal of its own as won, as when its rival loses. */
bool game_win(Game *game, Events *events);

/* How much of `rules.goal.amount` has been done. */
int64_t game_progress(const Game *game);

static inline bool game_has_piece(const Game *game)
{
    return game->phase == PHASE_FALLING || game->phase == PHASE_GROUNDED;
}

static inline bool game_has_climber(const Game *game)
{
    return GOALS[game->rules.goal.kind].has_climber;
}

static inline bool game_has_target(const Game *game)
{
    return GOALS[game->rules.goal.kind].has_target;
}

/* Whether a clear or a step is under way, which some ticks will end. */
static inline bool game_is_busy(const Game *game)
{
    return game->phase == PHASE_CLEARING ||
           (game->phase != PHASE_OVER && game->climber.ticks_left > 0);
}

/* The cells of the climber and of the flag, if the game has them. */
Cells game_actors(const Game *game);

/* What stops the piece: the settled cubes and the figures. */
Grid game_obstacles(const Game *game);

/* Where a hard drop would stop the piece, and whether it may lock there: never on a figure. */
Cells game_ghost(const Game *game);
bool game_may_drop(const Game *game);

/* A piece that reaches below the rim goes back to where it appeared when the climber takes over,
 * so that it can be neither a wall nor a lift. */
Piece game_piece_after_switch(const Game *game);

static inline int64_t game_time_ms(const Game *game)
{
    return game->tick * 1000 / TICKS_PER_SECOND;
}

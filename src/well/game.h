/* One game in a well. The state is a plain struct without pointers, so saving, undoing and
 * searching just copy it. Commands act at once and in order, and time passes only in game_tick. */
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
    bool used;   /* the current piece came from a hold, so it cannot be held */
} Hold;

enum { MAX_EARLY_TURNS = 8, FALL_PER_TICK = 1000000 };

/* The pause after a clear, and the commands buffered during it for the next piece. */
typedef struct {
    int ticks_left;
    bool hold;
    int turn_count;
    Command turns[MAX_EARLY_TURNS];
} Clearing;

typedef struct {
    Rules rules;
    Phase phase;
    int64_t tick;
    Grid grid; /* cleared layers are removed at the lock, before the pause */
    Dealer dealer;
    Hold hold;
    Clearing clearing;
    ScoreState scoring;
    PaintGrid paint;
    Rubble rubble;
    Splits splits;
    bool won;   /* otherwise PHASE_OVER means lost */
    int lesson; /* in the tutorial, as set by game_begin_lesson */

    /* The falling piece and its components, valid while game_has_piece. */
    Piece piece;
    int fall; /* time since the last fall; a tick adds FALL_PER_TICK */
    LockTimer lock;
    int kick; /* the kick that its last step used, or NO_KICK if that was not a turn */

    /* The actors, valid if game_has_climber. */
    Climber climber;
    Cell flag;
} Game;

/* Starts a game with its first piece in the air. rules_problem must accept the rules. */
void game_init(Game *game, const Rules *rules, uint64_t seed);

/* The functions below replace the contents of `events`, which may be NULL. */

/* Returns false if the command was refused, in which case nothing changed. A blocked walk that
 * turns the climber counts as accepted, and gives EVENT_BUMPED instead of EVENT_WALKED. */
bool game_apply(Game *game, Command command, Events *events);

/* Advances by one tick, 1/60 s. Does nothing once the game is over. */
void game_tick(Game *game, Events *events);

/* Ticks until the game is not busy. */
void game_settle(Game *game);

/* Set-up: adds a settled cube in a free cell below the rim. */
bool game_fill(Game *game, Cell cell, Events *events);

/* Set-up: replaces the falling piece with a new one, of a shape that the rules allow. */
bool game_replace_piece(Game *game, Shape shape, Events *events);

/* Set-up: replaces one of the next pieces, counted from 0, with a shape that the rules allow. */
bool game_replace_next(Game *game, int place, Shape shape, Events *events);

/* Set-up: empties the well and the hold slot, spawns a new piece, and records `lesson`. */
bool game_begin_lesson(Game *game, int lesson, Events *events);

/* Undo and redo: replaces the game with a saved copy, except for its tick count. */
void game_restore(Game *game, const Game *copy, Events *events);

/* Queues a rival's attack of 1 to MAX_ATTACK_LAYERS layers, if the rules allow attacks. Its warning
 * runs from the tick at which it was sent. */
bool game_receive_rubble(Game *game, int layers, int64_t sent_at, Events *events);

/* Ends the game as won, as when its rival loses. Refused if the game has a goal of its own. */
bool game_win(Game *game, Events *events);

/* Ends the game as lost, though its well has room. */
bool game_forfeit(Game *game, Events *events);

/* Online: the server's next piece (see dealer_confirm), and its seed for the gaps of rubble. */
bool game_deal(Game *game, Shape shape, Events *events);
bool game_seed_gaps(Game *game, uint64_t seed, Events *events);

/* How much of the goal is done. The game is won when this reaches `rules.goal.amount`. */
int64_t game_progress(const Game *game);

static inline bool game_has_piece(const Game *game)
{
    return game->phase == PHASE_FALLING || game->phase == PHASE_GROUNDED;
}

/* In ticks, at the present level. */
static inline int game_lock_delay(const Game *game)
{
    return lock_delay_ticks(&game->rules, game->scoring.level);
}

static inline bool game_has_climber(const Game *game)
{
    return GOALS[game->rules.goal.kind].has_climber;
}

static inline bool game_has_target(const Game *game)
{
    return GOALS[game->rules.goal.kind].has_target;
}

/* Whether a clear or a climber's step is in progress. */
static inline bool game_is_busy(const Game *game)
{
    return game->phase == PHASE_CLEARING ||
           (game->phase != PHASE_OVER && game->climber.ticks_left > 0);
}

/* Whether covering a gap is part of the puzzle, and so should not be shown as a mistake. */
static inline bool game_wants_arches(const Game *game)
{
    return game->rules.keep_layers || game_has_climber(game);
}

/* The cells of the climber and of the flag, if the game has them. */
Cells game_actors(const Game *game);

/* Everything that blocks the piece: the settled cubes and the actors. */
Grid game_obstacles(const Game *game);

/* Where a hard drop would stop the piece, and whether it may lock there (never on an actor). */
Cells game_ghost(const Game *game);
bool game_may_drop(const Game *game);

/* Whether any cube of the piece is inside the well. */
bool game_piece_below_rim(const Game *game);

/* The piece as it will be once the climber takes over. A piece that reaches below the rim respawns,
 * so that the climber cannot use it as a wall or a lift. */
Piece game_piece_after_switch(const Game *game);

static inline int64_t game_time_ms(const Game *game)
{
    return game->tick * 1000 / TICKS_PER_SECOND;
}

/* The pieces that the player can see coming: the previews or, in a puzzle, all that are left.
 * Returns how many. */
static inline int game_next_pieces(const Game *game, Shape next[MAX_LISTED_PIECES])
{
    for (int i = 0; i < game->rules.preview; i++) next[i] = game->dealer.next[i];
    return game->rules.preview ? game->rules.preview : dealer_left(&game->dealer, next);
}

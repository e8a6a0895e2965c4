/* One game in a well. The state is a plain struct without pointers, so saving, undoing and
 * searching just copy it. Commands act at once and in order, and time passes only in game_tick.
 *
 * Each player has a Seat with a falling piece. Commands, and questions about "the piece", are for
 * the active seat. A game of one has only the first. */
#pragma once

#include "well/climber.h"
#include "well/dealer.h"
#include "well/event.h"
#include "well/lock.h"
#include "well/score_state.h"
#include "well/teamwork.h"

typedef enum {
    PHASE_FALLING,
    PHASE_GROUNDED,
    PHASE_CLEARING,
    PHASE_OVER,    /* won, overflowed, or out of pieces */
    PHASE_WALKING, /* out of pieces, and the climber goes on alone */
    PHASE_WAITING, /* in a shared well: the seat is empty, or its next piece may not come yet */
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

/* A seat's own gravity. Replays store these numbers. */
typedef enum {
    GRAVITY_USUAL,
    GRAVITY_SLOWER,  /* half as fast */
    GRAVITY_SLOWEST, /* a cell in six seconds, at any level */
    GRAVITY_FASTER,  /* that of five levels on */
    GRAVITY_COUNT,
} Gravity;

extern const char *const GRAVITY_NAMES[GRAVITY_COUNT];

typedef struct {
    bool taken;
    int player; /* 0 for a person, or else which bot; the rules do not read it */
    Gravity gravity;
    Phase phase; /* PHASE_OVER comes to every seat at once */
    Dealer dealer;
    Hold hold;
    Clearing clearing;
    int pieces; /* that it has locked */

    /* The falling piece and its components, valid while seat_has_piece. */
    Piece piece;
    int fall; /* time since the last fall; a tick adds FALL_PER_TICK */
    LockTimer lock;
    int kick; /* the kick that its last step used, or NO_KICK if that was not a turn */
} Seat;

typedef struct {
    Rules rules;
    int64_t tick;
    Grid grid; /* cleared layers are removed at the lock, before the pause */
    ScoreState scoring;
    Teamwork teamwork;
    PaintGrid paint;
    Rubble rubble;
    Splits splits;
    bool won;   /* otherwise PHASE_OVER means lost */
    int lesson; /* in the tutorial, as set by game_begin_lesson */

    /* The actors, valid if game_has_climber. */
    Climber climber;
    Cell flag;

    int active;
    Seat seats[MAX_SEATS];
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

/* The next three are refused unless the well is shared. The first makes a seat the active one. */
bool game_choose_seat(Game *game, int seat, Events *events);

/* Gives the active seat to a player, with that gravity. An empty seat gets a piece. */
bool game_sit(Game *game, int player, Gravity gravity, Events *events);

/* Empties the active seat, and its piece vanishes. Refused unless two players would be left. */
bool game_leave(Game *game, Events *events);

/* How much of the goal is done. The game is won when this reaches `rules.goal.amount`. */
int64_t game_progress(const Game *game);

static inline const Seat *game_seat(const Game *game)
{
    return &game->seats[game->active];
}

static inline bool game_is_shared(const Game *game)
{
    return rules_share_well(&game->rules);
}

/* The seats that may be taken. */
static inline int game_seat_count(const Game *game)
{
    return game_is_shared(game) ? MAX_SEATS : 1;
}

SeatSet game_taken_seats(const Game *game);

static inline bool game_is_over(const Game *game)
{
    return game_seat(game)->phase == PHASE_OVER;
}

static inline bool seat_has_piece(const Seat *seat)
{
    return seat->phase == PHASE_FALLING || seat->phase == PHASE_GROUNDED;
}

static inline bool game_has_piece(const Game *game)
{
    return seat_has_piece(game_seat(game));
}

/* The time that the piece takes to fall one cell, in the unit of `Seat.fall`. */
int game_cell_time(const Game *game);

/* Whether the seat is so many pieces ahead of a partner that the rope holds it back. */
bool game_is_roped(const Game *game);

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
    return game_seat(game)->phase == PHASE_CLEARING ||
           (!game_is_over(game) && game->climber.ticks_left > 0);
}

/* Whether covering a gap is part of the puzzle, and so should not be shown as a mistake. */
static inline bool game_wants_arches(const Game *game)
{
    return game->rules.keep_layers || game_has_climber(game);
}

/* The cells of the climber and of the flag, if the game has them. */
Cells game_actors(const Game *game);

/* What a piece can come to rest on: the settled cubes and the actors. */
Grid game_ground(const Game *game);

/* Everything that blocks the piece. In a shared well that includes the other pieces, and a lid on
 * the top layer of the Grid, so that pieces which climb on each other stay within it. */
Grid game_obstacles(const Game *game);

/* Where the piece would land on the ground, and whether it may lock there (never on an actor). */
Cells game_ghost(const Game *game);
Cells game_ghost_of(const Game *game, int seat);
bool game_may_drop(const Game *game);

/* Whether another falling piece would stop a drop short of the ghost. */
bool game_drop_is_blocked(const Game *game);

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
    const Dealer *dealer = &game_seat(game)->dealer;
    for (int i = 0; i < game->rules.preview; i++) next[i] = dealer->next[i];
    return game->rules.preview ? game->rules.preview : dealer_left(dealer, next);
}

/* The systems that change a Game, private to the game_*.c files. Calls run one way: from
 * game_update.c and game_setup.c, through game_climber.c, to game_piece.c, and on to game_shared.c.
 * Each acts on the active seat. */
#pragma once

#include "well/game.h"

#include <assert.h>

static inline void begin(Events *events)
{
    if (events) events->count = 0;
}

static inline Seat *active_seat(Game *game)
{
    return &game->seats[game->active];
}

static inline void emit(const Game *game, Events *events, Event event)
{
    if (!events) return;
    assert(events->count < MAX_EVENTS);
    event.seat = game->active;
    event.piece = game_seat(game)->piece;
    events->at[events->count++] = event;
}

/* In game_piece.c. */
bool system_command_piece(Game *game, Command command, Events *events);
void system_find_ground(Game *game, Events *events);
void system_find_every_ground(Game *game, Events *events);
bool system_spawn(Game *game, Shape shape, Events *events); /* false if there is no room */
void system_spawn_next_or_end(Game *game, Events *events);
void system_goal(Game *game, Events *events);
void system_end(Game *game, bool won, Events *events);

/* For each tick. A piece locks or appears only with `may_change`, and then it returns true. */
bool system_piece(Game *game, bool may_change, Events *events);

/* In game_shared.c. They do nothing in a game of one. */

/* The other pieces go along with the stack, so that it never moves into them. */
void system_carry_down(Game *game, LayerMask cleared, Events *events);
void system_carry_up(Game *game, int layers, Events *events);
bool system_has_headroom(const Game *game);

/* Pieces that are hooked into each other fall as one. Lowers such a knot round the piece by at
 * most so many cells, and returns by how many. */
int system_lower_knot(Game *game, int most, Events *events);

/* Call just before a hard drop locks the piece. */
void system_reward_drop(Game *game, Events *events);

/* In game_climber.c. */
bool system_command_climber(Game *game, Command command, Events *events);
void system_climber(Game *game, Events *events); /* for each tick */

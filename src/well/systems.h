/* The systems that change a Game, private to the game_*.c files. Calls run one way: from
 * game_update.c and game_setup.c, through game_climber.c, to game_piece.c. */
#pragma once

#include "well/game.h"

#include <assert.h>

static inline void begin(Events *events)
{
    if (events) events->count = 0;
}

static inline void emit(const Game *game, Events *events, Event event)
{
    if (!events) return;
    assert(events->count < MAX_EVENTS);
    event.piece = game->piece;
    events->at[events->count++] = event;
}

/* In game_piece.c. */
bool system_command_piece(Game *game, Command command, Events *events);
void system_piece(Game *game, Events *events); /* for each tick */
void system_find_ground(Game *game, Events *events);
void system_spawn(Game *game, Shape shape, Events *events);
void system_spawn_next_or_end(Game *game, Events *events);
void system_goal(Game *game, Events *events);
void system_win(Game *game, Events *events);

/* In game_climber.c. */
bool system_command_climber(Game *game, Command command, Events *events);
void system_climber(Game *game, Events *events); /* for each tick */

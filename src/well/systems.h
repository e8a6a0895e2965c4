/* The systems and helpers shared by game.c, game_setup.c and game_climber.c. Private to them. */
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

void system_find_ground(Game *game, Events *events);
void system_spawn(Game *game, Shape shape, Events *events);
void system_goal(Game *game, Events *events);
void system_win(Game *game, Events *events);

bool system_command_climber(Game *game, Command command, Events *events);
void system_climber(Game *game, Events *events);

/* Call once the cleared layers have left the grid. */
void system_lower_actors(Game *game, LayerMask cleared, Events *events);

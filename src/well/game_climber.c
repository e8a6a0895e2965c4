/* The climber's systems: walking, and switching control between it and the piece. */
#include "well/systems.h"

static void switch_control(Game *game, Events *events)
{
    game->climber.steered = !game->climber.steered;
    emit(game, events, (Event){.kind = EVENT_SWITCHED});
    if (game_piece_below_rim(game)) system_spawn(game, game_seat(game)->piece.shape, events);
}

/* Returns whether anything changed, even if only the climber's facing. */
static bool walk(Game *game, Command command, Events *events)
{
    Climber *climber = &game->climber;
    Cell from = climber_cell(climber);
    Cell step = command_vector(command);
    Cell to = climber_step(&game->grid, from, step);
    Event event = {.kind = cell_equal(from, to) ? EVENT_BUMPED : EVENT_WALKED,
                   .command = command,
                   .from = climber->pose,
                   .to = climber_pose(to, step)};
    climber->pose = event.to;
    if (event.kind == EVENT_WALKED) climber->ticks_left = game->rules.walk_ticks;
    emit(game, events, event);
    return event.kind == EVENT_WALKED || !cell_equal(event.from.orientation.z, step);
}

static bool ask_switch(Game *game, Events *events)
{
    if (!game_has_piece(game) && game_seat(game)->phase != PHASE_CLEARING) return false;
    if (game_is_busy(game))
        game->climber.switch_waits = !game->climber.switch_waits;
    else
        switch_control(game, events);
    return true;
}

static bool ask_walk(Game *game, Command command, Events *events)
{
    Climber *climber = &game->climber;
    if (!climber->steered || climber->switch_waits) return false;
    if (climber->ticks_left == 0) return walk(game, command, events);
    climber->walk_waits = true;
    climber->next_walk = command;
    return true;
}

bool system_command_climber(Game *game, Command command, Events *events)
{
    if (!game_has_climber(game) || game_is_over(game)) return false;
    if (command == COMMAND_SWITCH) return ask_switch(game, events);
    return command_is_walk(command) && ask_walk(game, command, events);
}

void system_climber(Game *game, Events *events)
{
    Climber *climber = &game->climber;
    if (climber->ticks_left > 0) climber->ticks_left--;
    if (!game_has_climber(game) || game_is_busy(game) || game_progress(game)) return;
    if (climber->walk_waits) walk(game, climber->next_walk, events);
    climber->walk_waits = false;
    if (!climber->switch_waits || game_is_busy(game)) return;
    climber->switch_waits = false;
    ask_switch(game, events);
}

/* The systems of a game that has a climber and a flag. */
#include "well/systems.h"

Cells game_actors(const Game *game)
{
    if (!game_has_climber(game)) return (Cells){0};
    return (Cells){2, {climber_cell(&game->climber), game->flag}};
}

Grid game_obstacles(const Game *game)
{
    Grid obstacles = game->grid;
    Cells actors = game_actors(game);
    grid_place(&obstacles, &actors);
    return obstacles;
}

Cells game_ghost(const Game *game)
{
    Grid obstacles = game_obstacles(game);
    return piece_ghost(&game->piece, &obstacles);
}

bool game_may_drop(const Game *game)
{
    if (!game_has_climber(game)) return true;
    Cells actors = game_actors(game);
    Cells ghost = game_ghost(game);
    return !cubes_rest_on_actors(&actors, &ghost);
}

static bool below_the_rim(const Game *game)
{
    Cells cells = piece_cells(&game->piece);
    return cells_box(&cells).min.y < game->rules.well.y;
}

Piece game_piece_after_switch(const Game *game)
{
    return below_the_rim(game) ? piece_spawn(game->piece.shape, game->rules.well) : game->piece;
}

static void switch_control(Game *game, Events *events)
{
    game->climber.steered = !game->climber.steered;
    emit(game, events, (Event){.kind = EVENT_SWITCHED});
    if (below_the_rim(game)) system_spawn(game, game->piece.shape, events);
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
    if (!game_has_piece(game) && game->phase != PHASE_CLEARING) return false;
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
    if (!game_has_climber(game) || game->phase == PHASE_OVER) return false;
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

static Cell lower_actor(Game *game, Cell from, Cell facing, LayerMask cleared, EventKind kind,
                        Events *events)
{
    int gone = layer_mask_count(cleared & (((LayerMask)1 << from.y) - 1));
    Cell to = climber_fall(&game->grid, (Cell){from.x, from.y - gone, from.z});
    Event event = {
        .kind = kind, .from = climber_pose(from, facing), .to = climber_pose(to, facing)};
    if (to.y != from.y) emit(game, events, event);
    return to;
}

void system_lower_actors(Game *game, LayerMask cleared, Events *events)
{
    if (!game_has_climber(game)) return;
    Cell facing = game->climber.pose.orientation.z;
    Cell cell = lower_actor(game, climber_cell(&game->climber), facing, cleared, EVENT_CLIMBER_SANK,
                            events);
    game->climber.pose = climber_pose(cell, facing);
    game->flag = lower_actor(game, game->flag, FIRST_FACING, cleared, EVENT_FLAG_SANK, events);
}

/* The systems of the falling piece: spawning, steering, gravity, locking and clearing. */
#include "well/systems.h"

static bool timed(const Game *game)
{
    return game->scoring.level > 0;
}

void system_find_ground(Game *game, Events *events)
{
    Grid obstacles = game_obstacles(game);
    bool grounded = piece_grounded(&game->piece, &obstacles) && game_may_drop(game);
    if (grounded && game->phase != PHASE_GROUNDED)
        emit(game, events, (Event){.kind = EVENT_LANDED});
    game->phase = grounded ? PHASE_GROUNDED : PHASE_FALLING;
}

static void sink_if_instant(Game *game, Events *events)
{
    if (!rules_gravity_is_instant(&game->rules, game->scoring.level)) return;
    Grid obstacles = game_obstacles(game);
    if (piece_sink(&game->piece, &obstacles) == 0) return;
    game->kick = NO_KICK;
    emit(game, events, (Event){.kind = EVENT_FELL, .by_itself = true});
}

void system_spawn(Game *game, Shape shape, Events *events)
{
    game->piece = piece_spawn(shape, game->rules.well);
    game->fall = 0;
    game->kick = NO_KICK;
    game->phase = PHASE_FALLING;
    emit(game, events, (Event){.kind = EVENT_SPAWNED});
    sink_if_instant(game, events);
    system_find_ground(game, events);
    game->lock = lock_new(&game->rules, game->scoring.level, piece_layer(&game->piece),
                          game->phase == PHASE_GROUNDED);
}

static bool overflowed(const Game *game)
{
    return grid_stack_height(&game->grid) > game->rules.well.y;
}

void system_spawn_next_or_end(Game *game, Events *events)
{
    bool run_out = game->dealer.next[0] == SHAPE_NONE;
    if (overflowed(game) || (run_out && !game_has_climber(game))) {
        game->phase = PHASE_OVER;
        emit(game, events, (Event){.kind = EVENT_OVER});
    } else if (run_out) {
        game->phase = PHASE_WALKING;
        game->climber.steered = true;
        emit(game, events, (Event){.kind = EVENT_SWITCHED});
    } else {
        game->hold.used = false;
        system_spawn(game, dealer_take(&game->dealer), events);
    }
}

void system_win(Game *game, Events *events)
{
    game->phase = PHASE_OVER;
    game->won = true;
    emit(game, events, (Event){.kind = EVENT_WON});
}

void system_goal(Game *game, Events *events)
{
    Goal goal = game->rules.goal;
    if (goal.kind == GOAL_NONE || game->phase == PHASE_OVER) return;
    int64_t progress = game_progress(game);
    Splits *splits = &game->splits;
    while (GOALS[goal.kind].counts_layers && splits->count < progress &&
           splits->count < int_min(goal.amount, MAX_SPLITS))
        splits->ticks[splits->count++] = game->tick;
    if (progress >= goal.amount) system_win(game, events);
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

/* Call once the cleared layers have left the grid. */
static void lower_actors(Game *game, LayerMask cleared, Events *events)
{
    if (!game_has_climber(game)) return;
    Cell facing = game->climber.pose.orientation.z;
    Cell cell = lower_actor(game, climber_cell(&game->climber), facing, cleared, EVENT_CLIMBER_SANK,
                            events);
    game->climber.pose = climber_pose(cell, facing);
    game->flag = lower_actor(game, game->flag, FIRST_FACING, cleared, EVENT_FLAG_SANK, events);
}

static void clear_layers(Game *game, LayerMask full, Spin spin, Events *events)
{
    if (events) events->cleared_paint = game->paint;
    grid_remove_layers(&game->grid, full);
    layers_remove(game->paint.layers, sizeof *game->paint.layers, full);
    int level = game->scoring.level;
    bool emptied = grid_stack_height(&game->grid) == 0;
    ClearResult result =
        score_state_lock(&game->scoring, &game->rules, full, spin, emptied, game->tick);
    Attack attack = rubble_after_clear(&game->rubble, &game->rules.rubble, &result, game->tick);
    emit(game, events, (Event){.kind = EVENT_CLEARED, .clear = result, .attack = attack});
    lower_actors(game, full, events);
    if (game->scoring.level > level) emit(game, events, (Event){.kind = EVENT_LEVEL_UP});
    game->phase = PHASE_CLEARING;
    game->clearing = (Clearing){.ticks_left = game->rules.clear_ticks};
}

static void rubble_system(Game *game, Events *events)
{
    if (!game->rubble.attack_count || overflowed(game)) return;
    int layers =
        rubble_rise(&game->rubble, &game->rules.rubble, game->tick, &game->grid, &game->paint);
    if (layers) emit(game, events, (Event){.kind = EVENT_RUBBLE_ROSE, .rubble = layers});
}

static void lock_piece(Game *game, bool by_itself, Events *events)
{
    Spin spin = spin_of_lock(&game->rules, &game->piece, &game->grid, game->kick);
    Cells cells = piece_cells(&game->piece);
    grid_place(&game->grid, &cells);
    for (int i = 0; i < cells.count; i++)
        paint_grid_set(&game->paint, cells.at[i], game->piece.shape);
    emit(game, events, (Event){.kind = EVENT_LOCKED, .by_itself = by_itself});

    LayerMask full = game->rules.keep_layers ? 0 : grid_full_layers(&game->grid);
    if (full) {
        clear_layers(game, full, spin, events);
    } else {
        score_state_lock(&game->scoring, &game->rules, 0, spin, false, game->tick);
        rubble_system(game, events);
        /* Check the Build goal first, so that the last piece can still win. */
        if (game_has_target(game)) system_goal(game, events);
        if (!game->won) system_spawn_next_or_end(game, events);
    }
    system_goal(game, events);
}

/* Returns true if the piece is now grounded with no restarts left, and so must lock. */
static bool after_step(Game *game, bool steered, Events *events)
{
    system_find_ground(game, events);
    if (!timed(game)) return false;
    return lock_after_step(&game->lock, &game->rules, game->scoring.level, steered,
                           piece_layer(&game->piece), game->phase == PHASE_GROUNDED);
}

static bool steer(Game *game, Command command, Events *events)
{
    bool turn = command_is_turn(command);
    Grid obstacles = game_obstacles(game);
    int kick = turn ? piece_turn(&game->piece, &obstacles, command) : NO_KICK;
    if (turn ? kick == NO_KICK : !piece_step(&game->piece, &obstacles, command)) return false;
    game->kick = kick;
    emit(game, events, (Event){.kind = turn ? EVENT_TURNED : EVENT_MOVED, .command = command});
    sink_if_instant(game, events);
    if (after_step(game, true, events)) lock_piece(game, true, events);
    return true;
}

/* A fall never locks the piece directly; at most it makes the lock timer expire. */
static bool fall_one(Game *game, bool by_itself, Events *events)
{
    Grid obstacles = game_obstacles(game);
    if (!piece_step(&game->piece, &obstacles, COMMAND_DOWN)) return false;
    game->kick = NO_KICK;
    emit(game, events, (Event){.kind = EVENT_FELL, .by_itself = by_itself});
    after_step(game, false, events);
    return true;
}

static bool soft_drop(Game *game, Events *events)
{
    if (!fall_one(game, false, events)) return false;
    game->fall = 0;
    game->scoring.score += game->rules.awards.soft_drop;
    return true;
}

static bool hard_drop(Game *game, Events *events)
{
    if (!game_may_drop(game)) return false;
    Grid obstacles = game_obstacles(game);
    int distance = piece_sink(&game->piece, &obstacles);
    if (distance > 0) game->kick = NO_KICK;
    game->scoring.score += (int64_t)game->rules.awards.hard_drop * distance;
    emit(game, events, (Event){.kind = EVENT_DROPPED, .distance = distance});
    lock_piece(game, false, events);
    return true;
}

static bool hold(Game *game, Events *events)
{
    if (!game->rules.hold || game->hold.used) return false;
    Shape held = game->hold.shape;
    game->hold = (Hold){.shape = game->piece.shape, .used = true};
    emit(game, events, (Event){.kind = EVENT_HELD});
    system_spawn(game, held == SHAPE_NONE ? dealer_take(&game->dealer) : held, events);
    return true;
}

static bool act(Game *game, Command command, Events *events)
{
    switch (command) {
    case COMMAND_DOWN: return soft_drop(game, events);
    case COMMAND_DROP: return hard_drop(game, events);
    case COMMAND_HOLD: return hold(game, events);
    default: return steer(game, command, events);
    }
}

static bool buffer_for_next_piece(Clearing *clearing, const Rules *rules, Command command)
{
    if (command == COMMAND_HOLD && rules->hold && !clearing->hold) {
        clearing->hold = true;
        return true;
    }
    if (!command_is_turn(command) || clearing->turn_count == MAX_EARLY_TURNS) return false;
    clearing->turns[clearing->turn_count++] = command;
    return true;
}

bool system_command_piece(Game *game, Command command, Events *events)
{
    if (game->phase == PHASE_CLEARING)
        return buffer_for_next_piece(&game->clearing, &game->rules, command);
    if (!game_has_piece(game)) return false;
    if (act(game, command, events)) return true;
    emit(game, events, (Event){.kind = EVENT_REFUSED, .command = command});
    return false;
}

static void clearing_system(Game *game, Events *events)
{
    if (--game->clearing.ticks_left > 0) return;
    Clearing early = game->clearing;
    system_spawn_next_or_end(game, events);
    if (!game_has_piece(game)) return;

    /* Hold goes first, since it would undo the turns. */
    if (early.hold) hold(game, events);
    int locked = game->scoring.pieces;
    for (int i = 0; i < early.turn_count && game->scoring.pieces == locked; i++)
        steer(game, early.turns[i], events);
}

static void gravity_system(Game *game, Events *events)
{
    int cell_time = game->rules.fall_micros[game->scoring.level] * TICKS_PER_SECOND;
    game->fall += FALL_PER_TICK;
    for (; game->fall >= cell_time && game->phase == PHASE_FALLING; game->fall -= cell_time)
        fall_one(game, true, events);
    if (game->phase == PHASE_GROUNDED) game->fall = 0;
}

void system_piece(Game *game, Events *events)
{
    if (game->phase == PHASE_CLEARING) {
        clearing_system(game, events);
    } else if (timed(game)) {
        if (game->phase == PHASE_GROUNDED) game->lock.ticks++;
        gravity_system(game, events);
        if (game->phase == PHASE_GROUNDED && game->lock.ticks >= game_lock_delay(game))
            lock_piece(game, true, events);
    }
}

/* The systems of the falling piece: spawning, steering, gravity, locking and clearing. */
#include "well/systems.h"

static bool timed(const Game *game)
{
    return game->scoring.level > 0;
}

void system_find_ground(Game *game, Events *events)
{
    Seat *seat = active_seat(game);
    Grid ground = game_ground(game);
    bool grounded = piece_grounded(&seat->piece, &ground) && game_may_drop(game);
    if (grounded && seat->phase != PHASE_GROUNDED)
        emit(game, events, (Event){.kind = EVENT_LANDED});
    seat->phase = grounded ? PHASE_GROUNDED : PHASE_FALLING;
}

void system_find_every_ground(Game *game, Events *events)
{
    int active = game->active;
    for (game->active = 0; game->active < game_seat_count(game); game->active++) {
        if (!game_has_piece(game)) continue;
        system_find_ground(game, events);
        active_seat(game)->lock.touched |= game_seat(game)->phase == PHASE_GROUNDED;
    }
    game->active = active;
}

static void sink_if_instant(Game *game, Events *events)
{
    if (!rules_gravity_is_instant(&game->rules, game->scoring.level)) return;
    Seat *seat = active_seat(game);
    Grid obstacles = game_obstacles(game);
    if (piece_sink(&seat->piece, &obstacles) == 0) return;
    seat->kick = NO_KICK;
    emit(game, events, (Event){.kind = EVENT_FELL, .by_itself = true});
}

/* In a shared well, a piece appears above any other that is in its place. */
static bool find_spawn(const Game *game, Shape shape, Piece *piece)
{
    if (!game_is_shared(game)) {
        *piece = piece_spawn(shape, game->rules.well);
        return true;
    }
    Grid obstacles = game_obstacles(game);
    *piece = piece_spawn_for_seat(shape, game->rules.well, game->active);
    return piece_lift_clear(piece, &obstacles);
}

bool system_spawn(Game *game, Shape shape, Events *events)
{
    Seat *seat = active_seat(game);
    Piece piece;
    if (!find_spawn(game, shape, &piece)) return false;
    seat->piece = piece;
    seat->fall = 0;
    seat->kick = NO_KICK;
    seat->phase = PHASE_FALLING;
    emit(game, events, (Event){.kind = EVENT_SPAWNED});
    sink_if_instant(game, events);
    system_find_ground(game, events);
    seat->lock = lock_new(&game->rules, game->scoring.level, piece_layer(&seat->piece),
                          seat->phase == PHASE_GROUNDED);
    return true;
}

static bool overflowed(const Game *game)
{
    return grid_stack_height(&game->grid) > game->rules.well.y;
}

void system_spawn_next_or_end(Game *game, Events *events)
{
    Seat *seat = active_seat(game);
    bool run_out = seat->dealer.next[0] == SHAPE_NONE;
    if (overflowed(game) || (run_out && !game_has_climber(game))) {
        system_end(game, false, events);
    } else if (run_out) {
        seat->phase = PHASE_WALKING;
        game->climber.steered = true;
        emit(game, events, (Event){.kind = EVENT_SWITCHED});
    } else if (!game_is_roped(game) && system_spawn(game, seat->dealer.next[0], events)) {
        seat->hold.used = false;
        dealer_take(&seat->dealer);
    } else {
        seat->phase = PHASE_WAITING;
    }
}

void system_end(Game *game, bool won, Events *events)
{
    for (int seat = 0; seat < game_seat_count(game); seat++) game->seats[seat].phase = PHASE_OVER;
    game->won = won;
    emit(game, events, (Event){.kind = won ? EVENT_WON : EVENT_OVER});
}

void system_goal(Game *game, Events *events)
{
    Goal goal = game->rules.goal;
    if (goal.kind == GOAL_NONE || game_is_over(game)) return;
    int64_t progress = game_progress(game);
    Splits *splits = &game->splits;
    while (GOALS[goal.kind].counts_layers && splits->count < progress &&
           splits->count < int_min(goal.amount, MAX_SPLITS))
        splits->ticks[splits->count++] = game->tick;
    if (progress >= goal.amount) system_end(game, true, events);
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

static LayerMask note_teamwork(Game *game, LayerMask full)
{
    if (!game_is_shared(game)) return 0;
    return teamwork_clear(&game->teamwork, &game->paint, &game->grid, full, game->active,
                          game_taken_seats(game));
}

static void clear_layers(Game *game, LayerMask full, Spin spin, Events *events)
{
    if (events) events->cleared_paint = game->paint;
    LayerMask by_all = note_teamwork(game, full);
    grid_remove_layers(&game->grid, full);
    layers_remove(game->paint.layers, sizeof *game->paint.layers, full);
    int level = game->scoring.level;
    ClearResult result = {full, by_all, spin, .emptied = grid_stack_height(&game->grid) == 0};
    score_state_lock(&game->scoring, &game->rules, &result, game->tick);
    Attack attack = rubble_after_clear(&game->rubble, &game->rules.rubble, &result, game->tick);
    emit(game, events, (Event){.kind = EVENT_CLEARED, .clear = result, .attack = attack});
    lower_actors(game, full, events);
    system_carry_down(game, full, events);
    if (game->scoring.level > level) emit(game, events, (Event){.kind = EVENT_LEVEL_UP});
    active_seat(game)->phase = PHASE_CLEARING;
    active_seat(game)->clearing.ticks_left = game->rules.clear_ticks;
}

static void rubble_system(Game *game, Events *events)
{
    if (!game->rubble.attack_count || overflowed(game) || !system_has_headroom(game)) return;
    int layers =
        rubble_rise(&game->rubble, &game->rules.rubble, game->tick, &game->grid, &game->paint);
    if (layers) emit(game, events, (Event){.kind = EVENT_RUBBLE_ROSE, .rubble = layers});
    system_carry_up(game, layers, events);
}

static void lock_piece(Game *game, bool by_itself, Events *events)
{
    Seat *seat = active_seat(game);
    Spin spin = spin_of_lock(&game->rules, &seat->piece, &game->grid, seat->kick);
    Cells cells = piece_cells(&seat->piece);
    CubePaint paint = game_is_shared(game) ? paint_of_seat(game->active) : seat->piece.shape;
    grid_place(&game->grid, &cells);
    for (int i = 0; i < cells.count; i++) paint_grid_set(&game->paint, cells.at[i], paint);
    seat->pieces++;
    seat->clearing = (Clearing){0};
    emit(game, events, (Event){.kind = EVENT_LOCKED, .by_itself = by_itself});

    LayerMask full = game->rules.keep_layers ? 0 : grid_full_layers(&game->grid);
    if (full) {
        clear_layers(game, full, spin, events);
    } else {
        score_state_lock(&game->scoring, &game->rules, &(ClearResult){.spin = spin}, game->tick);
        rubble_system(game, events);
        /* Check the Build goal first, so that the last piece can still win. */
        if (game_has_target(game)) system_goal(game, events);
        if (!game->won) system_spawn_next_or_end(game, events);
    }
    if (game_is_shared(game)) system_find_every_ground(game, events);
    system_goal(game, events);
}

/* Returns true if the piece is now grounded with no restarts left, and so must lock. */
static bool after_step(Game *game, bool steered, Events *events)
{
    Seat *seat = active_seat(game);
    system_find_ground(game, events);
    if (!timed(game)) return false;
    return lock_after_step(&seat->lock, &game->rules, game->scoring.level, steered,
                           piece_layer(&seat->piece), seat->phase == PHASE_GROUNDED);
}

static bool steer(Game *game, Command command, Events *events)
{
    Seat *seat = active_seat(game);
    bool turn = command_is_turn(command);
    Grid obstacles = game_obstacles(game);
    int kick = turn ? piece_turn(&seat->piece, &obstacles, command) : NO_KICK;
    if (turn ? kick == NO_KICK : !piece_step(&seat->piece, &obstacles, command)) return false;
    seat->kick = kick;
    emit(game, events, (Event){.kind = turn ? EVENT_TURNED : EVENT_MOVED, .command = command});
    sink_if_instant(game, events);
    if (after_step(game, true, events)) lock_piece(game, true, events);
    return true;
}

static int lower_knot(Game *game, int most, Events *events)
{
    int distance = system_lower_knot(game, most, events);
    if (distance) system_find_every_ground(game, events);
    return distance;
}

/* A fall never locks the piece directly; at most it makes the lock timer expire. */
static bool fall_one(Game *game, bool by_itself, Events *events)
{
    Seat *seat = active_seat(game);
    Grid obstacles = game_obstacles(game);
    if (!piece_step(&seat->piece, &obstacles, COMMAND_DOWN) && !lower_knot(game, 1, events))
        return false;
    seat->kick = NO_KICK;
    emit(game, events, (Event){.kind = EVENT_FELL, .by_itself = by_itself});
    after_step(game, false, events);
    return true;
}

static bool soft_drop(Game *game, Events *events)
{
    if (!fall_one(game, false, events)) return false;
    active_seat(game)->fall = 0;
    game->scoring.score += game->rules.awards.soft_drop;
    return true;
}

/* A drop that meets another's piece stops on it, and does not lock. */
static bool hard_drop(Game *game, Events *events)
{
    if (!game_may_drop(game)) return false;
    Seat *seat = active_seat(game);
    Grid obstacles = game_obstacles(game);
    int distance = piece_sink(&seat->piece, &obstacles);
    distance += lower_knot(game, GRID_LAYERS, events);
    if (distance > 0) seat->kick = NO_KICK;
    game->scoring.score += (int64_t)game->rules.awards.hard_drop * distance;
    if (game_drop_is_blocked(game)) {
        if (distance == 0) return false;
        emit(game, events, (Event){.kind = EVENT_FELL});
        after_step(game, false, events);
        return true;
    }
    emit(game, events, (Event){.kind = EVENT_DROPPED, .distance = distance});
    system_reward_drop(game, events);
    lock_piece(game, false, events);
    return true;
}

static bool hold(Game *game, Events *events)
{
    Seat *seat = active_seat(game);
    Shape held = seat->hold.shape;
    Shape coming = held == SHAPE_NONE ? seat->dealer.next[0] : held;
    if (!game->rules.hold || seat->hold.used || !find_spawn(game, coming, &(Piece){0}))
        return false;
    seat->hold = (Hold){.shape = seat->piece.shape, .used = true};
    emit(game, events, (Event){.kind = EVENT_HELD});
    if (held == SHAPE_NONE) dealer_take(&seat->dealer);
    return system_spawn(game, coming, events);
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
    if (game_seat(game)->phase == PHASE_CLEARING)
        return buffer_for_next_piece(&active_seat(game)->clearing, &game->rules, command);
    if (!game_has_piece(game)) return false;
    if (act(game, command, events)) return true;
    emit(game, events, (Event){.kind = EVENT_REFUSED, .command = command});
    return false;
}

/* Returns whether the wait for the next piece has ended. */
static bool clearing_system(Game *game, Events *events)
{
    Clearing early = game_seat(game)->clearing;
    system_spawn_next_or_end(game, events);
    if (!game_has_piece(game)) return game_seat(game)->phase != PHASE_WAITING;

    /* Hold goes first, since it would undo the turns. */
    if (early.hold) hold(game, events);
    int locked = game->scoring.pieces;
    for (int i = 0; i < early.turn_count && game->scoring.pieces == locked; i++)
        steer(game, early.turns[i], events);
    return true;
}

static void gravity_system(Game *game, Events *events)
{
    Seat *seat = active_seat(game);
    int cell_time = game_cell_time(game);
    /* In a shared well, time saved up at a slower level is worth one cell at most. */
    if (game_is_shared(game)) seat->fall = int_min(seat->fall, cell_time - 1);
    seat->fall += FALL_PER_TICK;
    while (seat->fall >= cell_time && seat->phase == PHASE_FALLING) {
        seat->fall -= cell_time;
        fall_one(game, true, events);
    }
    if (seat->phase == PHASE_GROUNDED) seat->fall = 0;
}

bool system_piece(Game *game, bool may_change, Events *events)
{
    Seat *seat = active_seat(game);
    if (seat->phase == PHASE_CLEARING && --seat->clearing.ticks_left > 0) return false;
    if (seat->phase == PHASE_CLEARING || seat->phase == PHASE_WAITING)
        return seat->taken && may_change && clearing_system(game, events);
    if (!timed(game)) return false;
    if (seat->phase == PHASE_GROUNDED) seat->lock.ticks++;
    gravity_system(game, events);
    bool locks = seat->phase == PHASE_GROUNDED && seat->lock.ticks >= game_lock_delay(game);
    if (locks && may_change) lock_piece(game, true, events);
    return locks && may_change;
}

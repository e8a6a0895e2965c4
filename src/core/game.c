#include "core/game.h"

#include <assert.h>
#include <stddef.h>

const char *const PHASE_NAMES[PHASE_COUNT] = {"falling", "grounded", "clearing", "over"};

static void begin(Events *events)
{
    if (events) events->count = 0;
}

static void emit(const Game *game, Events *events, Event event)
{
    if (!events) return;
    assert(events->count < MAX_EVENTS);
    event.piece = game->piece;
    events->at[events->count++] = event;
}

static bool timed(const Game *game)
{
    return game->tally.level > 0;
}

static void find_ground(Game *game, Events *events)
{
    bool grounded = piece_grounded(&game->piece, &game->grid);
    if (grounded && game->phase != PHASE_GROUNDED)
        emit(game, events, (Event){.kind = EVENT_LANDED});
    game->phase = grounded ? PHASE_GROUNDED : PHASE_FALLING;
}

static void spawn(Game *game, Shape shape, Events *events)
{
    game->piece = piece_spawn(shape, game->rules.well);
    game->fall = 0;
    game->lock = lock_new(&game->rules);
    game->phase = PHASE_FALLING;
    emit(game, events, (Event){.kind = EVENT_SPAWNED});
    find_ground(game, events);
    game->lock.touched = game->phase == PHASE_GROUNDED;
}

static void spawn_next_or_end(Game *game, Events *events)
{
    if (grid_stack_height(&game->grid) > game->rules.well.y) {
        game->phase = PHASE_OVER;
        emit(game, events, (Event){.kind = EVENT_OVER});
        return;
    }
    game->hold.used = false;
    spawn(game, dealer_take(&game->dealer), events);
}

static void lock_piece(Game *game, bool by_itself, Events *events)
{
    Cells cells = piece_cells(&game->piece);
    grid_place(&game->grid, &cells);
    emit(game, events, (Event){.kind = EVENT_LOCKED, .by_itself = by_itself});

    LayerMask full = grid_full_layers(&game->grid);
    if (full) grid_remove_layers(&game->grid, full);
    bool emptied = full && grid_stack_height(&game->grid) == 0;
    int level = game->tally.level;
    int64_t points = tally_lock(&game->tally, &game->rules, layer_mask_count(full), emptied);
    if (!full) {
        spawn_next_or_end(game, events);
        return;
    }
    emit(game, events,
         (Event){.kind = EVENT_CLEARED, .clear = {full, game->tally.combo, emptied, points}});
    if (game->tally.level > level) emit(game, events, (Event){.kind = EVENT_LEVEL_UP});
    game->phase = PHASE_CLEARING;
    game->clearing = (Clearing){.ticks_left = game->rules.clear_ticks};
}

/* Returns true if the step left the piece touching, with its restarts used up. */
static bool after_step(Game *game, bool steered, Events *events)
{
    find_ground(game, events);
    if (!timed(game)) return false;
    Cells cells = piece_cells(&game->piece);
    return lock_after_step(&game->lock, &game->rules, steered, cells_box(&cells).min.y,
                           game->phase == PHASE_GROUNDED);
}

static bool steer(Game *game, Command command, Events *events)
{
    if (!piece_step(&game->piece, &game->grid, command)) return false;
    EventKind kind = command_is_turn(command) ? EVENT_TURNED : EVENT_MOVED;
    emit(game, events, (Event){.kind = kind, .command = command});
    if (after_step(game, true, events)) lock_piece(game, true, events);
    return true;
}

/* A fall never locks the piece: at most it runs the lock timer out. */
static bool fall_one(Game *game, bool by_itself, Events *events)
{
    if (!piece_step(&game->piece, &game->grid, COMMAND_DOWN)) return false;
    emit(game, events, (Event){.kind = EVENT_FELL, .by_itself = by_itself});
    after_step(game, false, events);
    return true;
}

static bool soft_drop(Game *game, Events *events)
{
    if (!fall_one(game, false, events)) return false;
    game->fall = 0;
    game->tally.score += game->rules.awards.soft_drop;
    return true;
}

static bool hard_drop(Game *game, Events *events)
{
    Cells cells = piece_cells(&game->piece);
    int distance = grid_drop_distance(&game->grid, &cells);
    piece_shift(&game->piece, (Cell){0, -distance, 0});
    game->tally.score += (int64_t)game->rules.awards.hard_drop * distance;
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
    spawn(game, held == SHAPE_NONE ? dealer_take(&game->dealer) : held, events);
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

static bool keep_for_next_piece(Clearing *clearing, const Rules *rules, Command command)
{
    if (command == COMMAND_HOLD && rules->hold && !clearing->hold) {
        clearing->hold = true;
        return true;
    }
    if (!command_is_turn(command) || clearing->turn_count == MAX_EARLY_TURNS) return false;
    clearing->turns[clearing->turn_count++] = command;
    return true;
}

static void clearing_system(Game *game, Events *events)
{
    if (--game->clearing.ticks_left > 0) return;
    Clearing early = game->clearing;
    spawn_next_or_end(game, events);
    if (!game_has_piece(game)) return;

    /* Hold goes first, since it would undo the turns. */
    if (early.hold) hold(game, events);
    int locked = game->tally.pieces;
    for (int i = 0; i < early.turn_count && game->tally.pieces == locked; i++)
        steer(game, early.turns[i], events);
}

static void gravity_system(Game *game, Events *events)
{
    int cell_time = game->rules.fall_micros[game->tally.level] * TICKS_PER_SECOND;
    game->fall += 1000000;
    for (; game->fall >= cell_time && game->phase == PHASE_FALLING; game->fall -= cell_time)
        fall_one(game, true, events);
    if (game->phase == PHASE_GROUNDED) game->fall = 0;
}

void game_init(Game *game, const Rules *rules, uint64_t seed)
{
    assert(!rules_problem(rules));
    *game = (Game){
        .rules = *rules,
        .grid = grid_empty(rules->well),
        .dealer = dealer_new(rules, seed),
        .hold = {.shape = SHAPE_NONE},
        .tally = {.level = rules->start_level},
    };
    spawn_next_or_end(game, NULL);
}

bool game_apply(Game *game, Command command, Events *events)
{
    assert(command < COMMAND_COUNT);
    begin(events);
    if (game->phase == PHASE_CLEARING)
        return keep_for_next_piece(&game->clearing, &game->rules, command);
    if (!game_has_piece(game)) return false;
    if (act(game, command, events)) return true;
    emit(game, events, (Event){.kind = EVENT_REFUSED, .command = command});
    return false;
}

void game_tick(Game *game, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER) return;
    game->tick++;
    if (game->phase == PHASE_CLEARING) {
        clearing_system(game, events);
    } else if (timed(game)) {
        if (game->phase == PHASE_GROUNDED) game->lock.ticks++;
        gravity_system(game, events);
        if (game->phase == PHASE_GROUNDED && game->lock.ticks >= game->rules.lock_ticks)
            lock_piece(game, true, events);
    }
}

bool game_fill(Game *game, Cell cell, Events *events)
{
    begin(events);
    if (!game_has_piece(game)) return false;
    Cells piece = piece_cells(&game->piece);
    if (!grid_inside(&game->grid, cell) || cell.y >= game->rules.well.y ||
        grid_filled(&game->grid, cell) || cells_contain(&piece, cell))
        return false;
    grid_fill(&game->grid, cell);
    find_ground(game, events);
    game->lock.touched |= game->phase == PHASE_GROUNDED;
    return true;
}

bool game_replace_piece(Game *game, Shape shape, Events *events)
{
    begin(events);
    if (!game_has_piece(game) || shape < 0 || shape >= SHAPE_COUNT ||
        !rules_deal_shape(&game->rules, shape))
        return false;
    spawn(game, shape, events);
    return true;
}

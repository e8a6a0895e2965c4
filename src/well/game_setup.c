/* Changes made to a game from outside: set-up, undo, attacks, a server's deal, and who sits where.
 */
#include "well/systems.h"

bool game_fill(Game *game, Cell cell, Events *events)
{
    begin(events);
    if (!game_has_piece(game)) return false;
    Cells piece = piece_cells(&active_seat(game)->piece);
    Grid obstacles = game_obstacles(game);
    if (!grid_inside(&game->grid, cell) || cell.y >= game->rules.well.y ||
        grid_filled(&obstacles, cell) || cells_contain(&piece, cell))
        return false;
    grid_fill(&game->grid, cell);
    system_find_every_ground(game, events);
    system_goal(game, events);
    return true;
}

static bool may_deal(const Game *game, Shape shape)
{
    return game_has_piece(game) && shape >= 0 && shape < CATALOGUE_SIZE &&
           rules_allow_shape(&game->rules, shape);
}

bool game_replace_piece(Game *game, Shape shape, Events *events)
{
    begin(events);
    if (!may_deal(game, shape)) return false;
    return system_spawn(game, shape, events);
}

bool game_replace_next(Game *game, int place, Shape shape, Events *events)
{
    begin(events);
    if (!may_deal(game, shape) || active_seat(game)->dealer.listed || place < 0 ||
        place >= MAX_PREVIEW)
        return false;
    active_seat(game)->dealer.next[place] = shape;
    return true;
}

bool game_begin_lesson(Game *game, int lesson, Events *events)
{
    begin(events);
    if (game_is_over(game) || active_seat(game)->dealer.listed || game_is_shared(game))
        return false;
    game->lesson = lesson;
    game->grid = grid_empty(game->rules.well);
    game->paint = (PaintGrid){0};
    game->rubble.layers = 0;
    active_seat(game)->hold = (Hold){.shape = SHAPE_NONE};
    game->scoring.combo = 0;
    emit(game, events, (Event){.kind = EVENT_RESTAGED});
    system_spawn(game, dealer_take(&active_seat(game)->dealer), events);
    return true;
}

void game_restore(Game *game, const Game *copy, Events *events)
{
    begin(events);
    int64_t tick = game->tick;
    *game = *copy;
    game->tick = tick;
    emit(game, events, (Event){.kind = EVENT_RESTAGED});
    if (game_has_piece(game)) emit(game, events, (Event){.kind = EVENT_SPAWNED});
    if (game_is_over(game)) emit(game, events, (Event){.kind = game->won ? EVENT_WON : EVENT_OVER});
}

bool game_receive_rubble(Game *game, int layers, int64_t sent_at, Events *events)
{
    begin(events);
    if (game_is_over(game) || game->rules.rubble.most_at_once == 0 || layers < 1 ||
        layers > MAX_ATTACK_LAYERS || game->rubble.received > INT32_MAX - layers)
        return false;
    rubble_receive(&game->rubble, &game->rules.rubble, layers, sent_at);
    emit(game, events, (Event){.kind = EVENT_RUBBLE_COMING, .rubble = layers});
    return true;
}

bool game_win(Game *game, Events *events)
{
    begin(events);
    if (game_is_over(game) || game->rules.goal.kind != GOAL_NONE) return false;
    system_end(game, true, events);
    return true;
}

bool game_forfeit(Game *game, Events *events)
{
    begin(events);
    if (game_is_over(game)) return false;
    system_end(game, false, events);
    return true;
}

bool game_deal(Game *game, Shape shape, Events *events)
{
    begin(events);
    return !game_is_over(game) && rules_allow_shape(&game->rules, shape) &&
           dealer_confirm(&active_seat(game)->dealer, shape);
}

bool game_seed_gaps(Game *game, uint64_t seed, Events *events)
{
    begin(events);
    if (game_is_over(game)) return false;
    game->rubble.rng = (Rng){seed};
    return true;
}

bool game_choose_seat(Game *game, int seat, Events *events)
{
    begin(events);
    if (!game_is_shared(game) || game_is_over(game) || seat < 0 || seat >= MAX_SEATS) return false;
    game->active = seat;
    return true;
}

/* A newcomer starts level with the slowest partner, or the rope would stop all the others. */
static int fewest_pieces(const Game *game)
{
    int fewest = game->scoring.pieces;
    for (const Seat *seat = game->seats; seat < game->seats + MAX_SEATS; seat++)
        if (seat->taken) fewest = int_min(fewest, seat->pieces);
    return fewest;
}

bool game_sit(Game *game, int player, Gravity gravity, Events *events)
{
    begin(events);
    if (!game_is_shared(game) || game_is_over(game) || gravity >= GRAVITY_COUNT) return false;
    Seat *seat = active_seat(game);
    bool joins = !seat->taken;
    if (joins && game->rules.team.rope) seat->pieces = fewest_pieces(game);
    seat->taken = true;
    seat->player = player;
    seat->gravity = gravity;
    emit(game, events, (Event){.kind = EVENT_SEATED});
    if (joins) system_spawn_next_or_end(game, events);
    return true;
}

bool game_leave(Game *game, Events *events)
{
    begin(events);
    Seat *seat = active_seat(game);
    if (game_is_over(game) || !seat->taken || seat_set_count(game_taken_seats(game)) <= 2)
        return false;
    seat->taken = false;
    seat->phase = PHASE_WAITING;
    seat->clearing = (Clearing){0};
    emit(game, events, (Event){.kind = EVENT_SEATED});
    return true;
}

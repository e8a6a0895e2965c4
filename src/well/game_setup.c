/* Changes made to a game from outside: set-up, undo, a rival's attacks and a server's deal. */
#include "well/systems.h"

bool game_fill(Game *game, Cell cell, Events *events)
{
    begin(events);
    if (!game_has_piece(game)) return false;
    Cells piece = piece_cells(&game->piece);
    Grid obstacles = game_obstacles(game);
    if (!grid_inside(&game->grid, cell) || cell.y >= game->rules.well.y ||
        grid_filled(&obstacles, cell) || cells_contain(&piece, cell))
        return false;
    grid_fill(&game->grid, cell);
    system_find_ground(game, events);
    game->lock.touched |= game->phase == PHASE_GROUNDED;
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
    system_spawn(game, shape, events);
    return true;
}

bool game_replace_next(Game *game, int place, Shape shape, Events *events)
{
    begin(events);
    if (!may_deal(game, shape) || game->dealer.listed || place < 0 || place >= MAX_PREVIEW)
        return false;
    game->dealer.next[place] = shape;
    return true;
}

bool game_begin_lesson(Game *game, int lesson, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER || game->dealer.listed) return false;
    game->lesson = lesson;
    game->grid = grid_empty(game->rules.well);
    game->paint = (PaintGrid){0};
    game->rubble.layers = 0;
    game->hold = (Hold){.shape = SHAPE_NONE};
    game->scoring.combo = 0;
    emit(game, events, (Event){.kind = EVENT_RESTAGED});
    system_spawn(game, dealer_take(&game->dealer), events);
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
    if (game->phase == PHASE_OVER)
        emit(game, events, (Event){.kind = game->won ? EVENT_WON : EVENT_OVER});
}

bool game_receive_rubble(Game *game, int layers, int64_t sent_at, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER || game->rules.rubble.most_at_once == 0 || layers < 1 ||
        layers > MAX_ATTACK_LAYERS || game->rubble.received > INT32_MAX - layers)
        return false;
    rubble_receive(&game->rubble, &game->rules.rubble, layers, sent_at);
    emit(game, events, (Event){.kind = EVENT_RUBBLE_COMING, .rubble = layers});
    return true;
}

bool game_win(Game *game, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER || game->rules.goal.kind != GOAL_NONE) return false;
    system_win(game, events);
    return true;
}

bool game_forfeit(Game *game, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER) return false;
    game->phase = PHASE_OVER;
    emit(game, events, (Event){.kind = EVENT_OVER});
    return true;
}

bool game_deal(Game *game, Shape shape, Events *events)
{
    begin(events);
    return game->phase != PHASE_OVER && rules_allow_shape(&game->rules, shape) &&
           dealer_confirm(&game->dealer, shape);
}

bool game_seed_gaps(Game *game, uint64_t seed, Events *events)
{
    begin(events);
    if (game->phase == PHASE_OVER) return false;
    game->rubble.rng = (Rng){seed};
    return true;
}

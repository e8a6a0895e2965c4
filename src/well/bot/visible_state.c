#include "well/bot/visible_state.h"

#include <assert.h>
#include <string.h>

void columns_add(Columns *columns, const Cells *cells)
{
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++)
        columns->rows[cell->z] |= (uint16_t)(1U << cell->x);
}

bool columns_touch(const Columns *columns, const Cells *cells)
{
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++)
        if (columns->rows[cell->z] >> cell->x & 1) return true;
    return false;
}

VisibleState visible_state_of(const Game *game)
{
    assert(game_has_piece(game));
    VisibleState visible = {.rules = game->rules,
                            .grid = game_ground(game),
                            .actors = game_actors(game),
                            .piece = game_seat(game)->piece,
                            .lock = game_seat(game)->lock,
                            .hold = game_seat(game)->hold,
                            .level = game->scoring.level,
                            .pieces = game_seat(game)->pieces,
                            .combo = game->scoring.combo,
                            .rubble = game->rubble.layers,
                            .incoming = rubble_pending(&game->rubble),
                            .seat = game->active,
                            .layers = game->scoring.layers,
                            .finished_last = seat_set_has(game->teamwork.finisher, game->active)};
    if (game_is_shared(game)) visible.obstacles = game_obstacles(game);
    for (int i = 0; i < MAX_PREVIEW; i++)
        visible.next[i] = i < game->rules.preview ? game_seat(game)->dealer.next[i] : SHAPE_NONE;
    return visible;
}

bool visible_state_same_situation(const VisibleState *a, const VisibleState *b)
{
    return a->pieces == b->pieces && a->piece.shape == b->piece.shape &&
           a->hold.shape == b->hold.shape && a->hold.used == b->hold.used &&
           visible_state_swap_shape(a) == visible_state_swap_shape(b) &&
           memcmp(&a->grid, &b->grid, sizeof a->grid) == 0;
}

static bool may_hold(const VisibleState *visible)
{
    return visible->rules.hold && !visible->hold.used;
}

Shape visible_state_swap_shape(const VisibleState *visible)
{
    if (!may_hold(visible)) return SHAPE_NONE;
    return visible->hold.shape == SHAPE_NONE ? visible->next[0] : visible->hold.shape;
}

bool visible_state_hold_is_blind(const VisibleState *visible)
{
    return may_hold(visible) && visible_state_swap_shape(visible) == SHAPE_NONE;
}

void visible_state_hold(VisibleState *visible)
{
    Shape swap = visible_state_swap_shape(visible);
    if (visible->hold.shape == SHAPE_NONE) {
        memmove(visible->next, visible->next + 1, sizeof visible->next - sizeof *visible->next);
        visible->next[MAX_PREVIEW - 1] = SHAPE_NONE;
    }
    visible->hold = (Hold){.shape = visible->piece.shape, .used = true};
    visible->piece = piece_spawn(swap, visible->rules.well);
    if (rules_share_well(&visible->rules)) {
        visible->piece = piece_spawn_for_seat(swap, visible->rules.well, visible->seat);
        piece_lift_clear(&visible->piece, &visible->obstacles);
    }
    if (visible_state_sinks(visible)) piece_sink(&visible->piece, &visible->grid);
    visible->lock = lock_new(&visible->rules, visible->level, piece_layer(&visible->piece),
                             piece_grounded(&visible->piece, &visible->grid));
}

StepResult visible_state_step(const VisibleState *visible, Piece *piece, LockTimer *lock,
                              Command command)
{
    if (!piece_step(piece, visible_state_obstacles(visible), command)) return STEP_REFUSED;
    if (visible->level == 0) return STEP_TAKEN;
    if (visible_state_sinks(visible)) piece_sink(piece, &visible->grid);
    Cells cells = piece_cells(piece);
    bool steered = command != COMMAND_DOWN;
    bool spent =
        lock_after_step(lock, &visible->rules, visible->level, steered, cells_box(&cells).min.y,
                        !grid_fits(&visible->grid, &cells, CELL_DOWN));
    return spent && steered ? STEP_LOCKED : STEP_TAKEN;
}

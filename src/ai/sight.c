#include "ai/sight.h"

#include <assert.h>
#include <string.h>

Sight sight_of(const Game *game)
{
    assert(game_has_piece(game));
    Sight sight = {.rules = game->rules,
                   .grid = game_obstacles(game),
                   .figures = game_figures(game),
                   .piece = game->piece,
                   .lock = game->lock,
                   .hold = game->hold,
                   .level = game->tally.level,
                   .pieces = game->tally.pieces};
    for (int i = 0; i < MAX_PREVIEW; i++)
        sight.next[i] = i < game->rules.preview ? game->dealer.next[i] : SHAPE_NONE;
    return sight;
}

bool sight_same_turn(const Sight *a, const Sight *b)
{
    return a->pieces == b->pieces && a->piece.shape == b->piece.shape &&
           a->hold.shape == b->hold.shape && a->hold.used == b->hold.used &&
           sight_swap(a) == sight_swap(b) && memcmp(&a->grid, &b->grid, sizeof a->grid) == 0;
}

static bool may_hold(const Sight *sight)
{
    return sight->rules.hold && !sight->hold.used;
}

Shape sight_swap(const Sight *sight)
{
    if (!may_hold(sight)) return SHAPE_NONE;
    return sight->hold.shape == SHAPE_NONE ? sight->next[0] : sight->hold.shape;
}

bool sight_hold_is_blind(const Sight *sight)
{
    return may_hold(sight) && sight_swap(sight) == SHAPE_NONE;
}

void sight_hold(Sight *sight)
{
    Shape swap = sight_swap(sight);
    if (sight->hold.shape == SHAPE_NONE) {
        memmove(sight->next, sight->next + 1, sizeof sight->next - sizeof *sight->next);
        sight->next[MAX_PREVIEW - 1] = SHAPE_NONE;
    }
    sight->hold = (Hold){.shape = sight->piece.shape, .used = true};
    sight->piece = piece_spawn(swap, sight->rules.well);
    sight->lock = lock_new(&sight->rules);
    sight->lock.touched = piece_grounded(&sight->piece, &sight->grid);
}

StepResult sight_step(const Sight *sight, Piece *piece, LockTimer *lock, Command command)
{
    if (!piece_step(piece, &sight->grid, command)) return STEP_REFUSED;
    if (sight->level == 0) return STEP_TAKEN;
    Cells cells = piece_cells(piece);
    bool steered = command != COMMAND_DOWN;
    bool spent = lock_after_step(lock, &sight->rules, steered, cells_box(&cells).min.y,
                                 !grid_fits(&sight->grid, &cells, CELL_DOWN));
    return spent && steered ? STEP_LOCKED : STEP_TAKEN;
}

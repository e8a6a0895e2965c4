#include "view/well/forecast.h"

/* The rules decide, since a clear may save the game or win it, and rubble may rise at the lock. */
static bool drop_overflows(const Game *game, const Grid *placed)
{
    int rim = game->rules.well.y;
    if (grid_stack_height(placed) + rubble_pending(&game->rubble) <= rim) return false;
    Game after = *game;
    if (!game_apply(&after, COMMAND_DROP, NULL)) return false;
    game_settle(&after);
    return !after.won && grid_stack_height(&after.grid) > rim;
}

Forecast forecast_drop(const Game *game)
{
    bool arches_wanted = game_wants_arches(game);
    Forecast forecast = {.holes = grid_empty(game->grid.size),
                         .buried = grid_empty(game->grid.size)};
    if (!arches_wanted) forecast.holes = grid_holes(&game->grid);
    if (!game_has_piece(game) || game->climber.steered) return forecast;

    Grid after = game->grid;
    forecast.ghost = game_ghost(game);
    grid_place(&after, &forecast.ghost);
    forecast.clears = game->rules.keep_layers ? 0 : grid_full_layers(&after);
    if (!arches_wanted) forecast.buried = grid_buried(&game->grid, &forecast.ghost);
    forecast.fatal = drop_overflows(game, &after);
    return forecast;
}

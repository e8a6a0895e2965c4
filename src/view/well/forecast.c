#include "view/well/forecast.h"

/* The rules decide, since a clear may save the game or win it, and rubble may rise at the lock. */
static bool overflows_after_drop(Game *game)
{
    if (!game_apply(game, COMMAND_DROP, NULL)) return false;
    game_settle(game);
    return !game->won && grid_stack_height(&game->grid) > game->rules.well.y;
}

static void forecast_end(const Game *game, const Grid *placed, Forecast *forecast)
{
    if (grid_stack_height(placed) + rubble_pending(&game->rubble) < game->rules.well.y) return;
    Game after = *game;
    forecast->fatal = overflows_after_drop(&after);
    forecast->blocks_next = game_seat(&after)->phase == PHASE_GROUNDED && after.scoring.level > 0 &&
                            overflows_after_drop(&after);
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
    forecast_end(game, &after, &forecast);
    return forecast;
}

#include "view/well/forecast.h"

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
    return forecast;
}

#include "view/well/forecast.h"

#include <string.h>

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
    if (arches_wanted) return forecast;

    /* Empty the cleared layers in place, so that cells keep their current heights. */
    for (int y = 0; y < GRID_LAYERS; y++)
        if (forecast.clears >> y & 1) memset(after.rows[y], 0, sizeof after.rows[y]);
    Grid holes = grid_holes(&after);
    for (int y = 0; y < GRID_LAYERS; y++)
        for (int z = 0; z < after.size.z && !(forecast.clears >> y & 1); z++)
            forecast.buried.rows[y][z] = holes.rows[y][z] & (uint16_t)~forecast.holes.rows[y][z];
    return forecast;
}

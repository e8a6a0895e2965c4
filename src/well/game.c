/* Questions about a game. What changes it is in the game_*.c files: see systems.h. */
#include "well/game.h"

const char *const PHASE_NAMES[PHASE_COUNT] = {"falling", "grounded", "clearing", "over", "walking"};

Cells game_actors(const Game *game)
{
    if (!game_has_climber(game)) return (Cells){0};
    return (Cells){2, {climber_cell(&game->climber), game->flag}};
}

Grid game_obstacles(const Game *game)
{
    Grid obstacles = game->grid;
    Cells actors = game_actors(game);
    grid_place(&obstacles, &actors);
    return obstacles;
}

Cells game_ghost(const Game *game)
{
    Grid obstacles = game_obstacles(game);
    return piece_ghost(&game->piece, &obstacles);
}

bool game_may_drop(const Game *game)
{
    if (!game_has_climber(game)) return true;
    Cells actors = game_actors(game);
    Cells ghost = game_ghost(game);
    return !cubes_rest_on_actors(&actors, &ghost);
}

bool game_piece_below_rim(const Game *game)
{
    Cells cells = piece_cells(&game->piece);
    return cells_box(&cells).min.y < game->rules.well.y;
}

Piece game_piece_after_switch(const Game *game)
{
    return game_piece_below_rim(game) ? piece_spawn(game->piece.shape, game->rules.well)
                                      : game->piece;
}

#include "well/game.h"

const GoalInfo GOALS[GOAL_COUNT] = {
    [GOAL_NONE] = {.name = "none"},
    [GOAL_LAYERS] = {"layers", "clear", .counts_layers = true},
    [GOAL_TICKS] = {.name = "ticks"},
    [GOAL_RUBBLE] = {"rubble", .counts_layers = true},
    [GOAL_EMPTY] = {"empty", "empty", .puzzle_only = true},
    [GOAL_BUILD] = {"build", "build", .puzzle_only = true, .has_target = true,
                    .keeps_layers = true},
    [GOAL_FLAG] = {"flag", "climb", .puzzle_only = true, .has_climber = true},
};

/* Each cube placed outside the target cancels one inside it. */
static int64_t target_filled(const Game *game)
{
    Grid start = cell_bitmap_grid(&game->rules.scenario.cubes, game->rules.well);
    Grid target = cell_bitmap_grid(&game->rules.scenario.target, game->rules.well);
    int inside = grid_count_shared(&game->grid, &target);
    int outside = grid_count_cubes(&game->grid) - grid_count_cubes(&start) - inside;
    return int_max(0, inside - outside);
}

int64_t game_progress(const Game *game)
{
    switch (game->rules.goal.kind) {
    case GOAL_LAYERS: return game->scoring.layers;
    case GOAL_TICKS: return game->tick;
    case GOAL_RUBBLE: return game->rules.rubble.start_layers - game->rubble.layers;
    case GOAL_EMPTY: return game->scoring.layers > 0 && grid_stack_height(&game->grid) == 0;
    case GOAL_BUILD: return target_filled(game);
    case GOAL_FLAG:
        return game->climber.ticks_left == 0 &&
               cell_equal(climber_cell(&game->climber), game->flag);
    default: return 0;
    }
}

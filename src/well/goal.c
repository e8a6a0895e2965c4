#include "well/game.h"

static int64_t layers_cleared(const Game *game)
{
    return game->scoring.layers;
}

static int64_t ticks_survived(const Game *game)
{
    return game->tick;
}

static int64_t rubble_cleared(const Game *game)
{
    return game->rules.rubble.start_layers - game->rubble.layers;
}

static int64_t well_emptied(const Game *game)
{
    return game->scoring.layers > 0 && grid_stack_height(&game->grid) == 0;
}

/* Each cube placed outside the target cancels one inside it. */
static int64_t target_filled(const Game *game)
{
    Grid start = cell_bitmap_grid(&game->rules.scenario.cubes, game->rules.well);
    Grid target = cell_bitmap_grid(&game->rules.scenario.target, game->rules.well);
    int inside = grid_count_shared(&game->grid, &target);
    int outside = grid_count_cubes(&game->grid) - grid_count_cubes(&start) - inside;
    return int_max(0, inside - outside);
}

static int64_t flag_reached(const Game *game)
{
    return game->climber.ticks_left == 0 && cell_equal(climber_cell(&game->climber), game->flag);
}

const GoalInfo GOALS[GOAL_COUNT] = {
    [GOAL_NONE] = {.name = "none"},
    [GOAL_LAYERS] = {"layers", layers_cleared, "clear", .counts_layers = true},
    [GOAL_TICKS] = {"ticks", .progress = ticks_survived},
    [GOAL_RUBBLE] = {"rubble", rubble_cleared, .counts_layers = true},
    [GOAL_EMPTY] = {"empty", well_emptied, "empty", .puzzle_only = true},
    [GOAL_BUILD] = {"build", target_filled, "build", .puzzle_only = true, .has_target = true,
                    .keeps_layers = true},
    [GOAL_FLAG] = {"flag", flag_reached, "climb", .puzzle_only = true, .has_climber = true},
};

int64_t game_progress(const Game *game)
{
    return game->rules.goal.kind == GOAL_NONE ? 0 : GOALS[game->rules.goal.kind].progress(game);
}

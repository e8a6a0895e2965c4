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
    [GOAL_SCORE] = {.name = "score"},
    [GOAL_DOUBLES] = {"doubles", .counts_clears = true},
    [GOAL_QUADS] = {"quads", .counts_clears = true},
    [GOAL_SPINS] = {"spins", .counts_clears = true},
    [GOAL_COMBOS] = {"combos", .counts_clears = true},
    [GOAL_SWEEPS] = {"sweeps", .counts_clears = true},
    [GOAL_TEAM_LAYERS] = {"team-layers", .needs_team = true},
    [GOAL_TEAM_DROPS] = {"team-drops", .needs_team = true},
    [GOAL_RELAYS] = {"relays", .needs_team = true},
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

static int clears_of_at_least(const ScoreState *scoring, int layers)
{
    int count = 0;
    for (; layers <= MAX_CUBES; layers++) count += scoring->clears[layers];
    return count;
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
    case GOAL_SCORE: return game->scoring.score;
    case GOAL_DOUBLES: return clears_of_at_least(&game->scoring, 2);
    case GOAL_QUADS: return clears_of_at_least(&game->scoring, 4);
    case GOAL_SPINS: return game->scoring.spins;
    case GOAL_COMBOS: return game->scoring.combos;
    case GOAL_SWEEPS: return game->scoring.sweeps;
    case GOAL_TEAM_LAYERS: return game->teamwork.layers;
    case GOAL_TEAM_DROPS: return game->teamwork.drops;
    case GOAL_RELAYS: return game->teamwork.relays;
    default: return 0;
    }
}

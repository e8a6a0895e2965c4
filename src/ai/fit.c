#include "ai/advice.h"
#include "ai/judge.h"

#include <limits.h>

/* In doubled coordinates: one cell. */
enum { FIT_RADIUS = 2 };

/* Falling is not the player's doing. */
static bool left_alone(const Fit *fit, const Sight *sight)
{
    const Pose *was = &fit->left.piece.pose;
    const Pose *is = &sight->piece.pose;
    return sight_same_turn(&fit->left, sight) && was->pivot.x == is->pivot.x &&
           was->pivot.z == is->pivot.z &&
           orientation_index(&was->orientation) == orientation_index(&is->orientation);
}

static bool was_tried(const Fit *fit, const Cells *cells)
{
    for (int i = 0; i < fit->tried_count; i++)
        if (cells_equal(&fit->tried[i], cells)) return true;
    return false;
}

static int landing_cost(const Sight *sight, const Cells *cells)
{
    Grid grid = sight->grid;
    grid_place(&grid, cells);
    grid_remove_layers(&grid, grid_full_layers(&grid));
    Stack stack;
    stack_from_grid(&stack, &grid);
    Judge judge = judge_for(&sight->rules);
    return judge_cost(&judge, &stack);
}

/* Of equals, the one with the shortest path. Returns -1 if all have been tried. */
static int best_untried(const Fit *fit, const Sight *sight, const Placements *placements)
{
    int best = -1;
    int best_cost = INT_MAX;
    for (int i = 0; i < placements->count; i++) {
        const Cells *cells = &placements->at[i].cells;
        int cost = was_tried(fit, cells) ? INT_MAX : landing_cost(sight, cells);
        if (cost >= best_cost) continue;
        best = i;
        best_cost = cost;
    }
    return best;
}

bool fit_press(Fit *fit, const Game *game, Path *path)
{
    if (!game_has_piece(game)) return false;
    Sight sight = sight_of(game);
    if (!left_alone(fit, &sight)) *fit = (Fit){.anchor = sight.piece.pose.pivot};

    Placements placements;
    if (!placements_find(&placements, &sight, &(Tether){fit->anchor, FIT_RADIUS})) return false;
    int best = fit->tried_count < FIT_CHOICES ? best_untried(fit, &sight, &placements) : -1;
    if (best < 0) {
        fit->tried_count = 0;
        best = best_untried(fit, &sight, &placements);
    }
    fit->tried[fit->tried_count++] = placements.at[best].cells;
    placements_path(&placements, best, path);
    placements_free(&placements);

    path->count--; /* the drop */
    for (int i = 0; i < path->count; i++) piece_step(&sight.piece, &sight.grid, path->at[i]);
    fit->left = sight;
    return true;
}

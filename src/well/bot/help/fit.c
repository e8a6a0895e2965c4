#include "well/bot/evaluation/evaluation.h"
#include "well/bot/help/advice.h"

#include <limits.h>

/* In doubled coordinates: one cell. */
enum { FIT_RADIUS = 2 };

/* The longest path: three turns reach any orientation, and four moves cross the 3x3 area. */
enum { FIT_COMMANDS = 7 };

/* Whether the piece is as the last press left it. Height is ignored, because gravity changes it. */
static bool not_steered_since(const Fit *fit, const VisibleState *visible)
{
    const Pose *was = &fit->left.piece.pose;
    const Pose *is = &visible->piece.pose;
    return visible_state_same_situation(&fit->left, visible) && was->pivot.x == is->pivot.x &&
           was->pivot.z == is->pivot.z &&
           orientation_index(&was->orientation) == orientation_index(&is->orientation);
}

static bool is_ranked(const Fit *fit, const Cells *cells)
{
    for (int i = 0; i < fit->ranked_count; i++)
        if (cells_equal(&fit->ranked[i], cells)) return true;
    return false;
}

static int landing_cost(const VisibleState *visible, const Cells *cells)
{
    Grid grid = visible->grid;
    grid_place(&grid, cells);
    grid_remove_layers(&grid, grid_full_layers(&grid));
    Evaluation evaluation = evaluation_for(&visible->rules);
    return evaluation_cost(&evaluation, &grid);
}

/* Ties go to the shortest path. Returns -1 if every placement has been ranked. */
static int best_unranked(const Fit *fit, const VisibleState *visible, const Placements *placements)
{
    int best = -1;
    int best_cost = INT_MAX;
    for (int i = 0; i < placements->count; i++) {
        const Cells *cells = &placements->at[i].cells;
        int cost = is_ranked(fit, cells) ? INT_MAX : landing_cost(visible, cells);
        if (cost >= best_cost) continue;
        best = i;
        best_cost = cost;
    }
    return best;
}

/* Offers the next best landing, or once there are no more, cycles through those still in reach. */
static int next_choice(Fit *fit, const VisibleState *visible, const Placements *placements)
{
    int index = fit->ranked_count < FIT_CHOICES ? best_unranked(fit, visible, placements) : -1;
    if (index >= 0) {
        fit->given = fit->ranked_count++;
        fit->ranked[fit->given] = placements->at[index].cells;
    }
    for (int i = 0; index < 0 && i < fit->ranked_count; i++) {
        fit->given = (fit->given + 1) % fit->ranked_count;
        index = placements_index(placements, &fit->ranked[fit->given]);
    }
    return int_max(index, 0); /* the first placement is right under the piece */
}

bool fit_press(Fit *fit, const Game *game, Path *path)
{
    if (!game_has_piece(game)) return false;
    VisibleState visible = visible_state_of(game);
    if (!not_steered_since(fit, &visible)) *fit = (Fit){.anchor = visible.piece.pose.pivot};

    Placements placements;
    placements_find(&placements, &visible,
                    &(PlacementLimits){fit->anchor, FIT_RADIUS, FIT_COMMANDS, .no_turns = false});
    bool any = placements.count > 0; /* every drop nearby may end on the climber or the flag */
    if (any) placements_path(&placements, next_choice(fit, &visible, &placements), path);
    placements_free(&placements);
    if (!any) return false;

    path->count--; /* the drop */
    for (int i = 0; i < path->count; i++)
        visible_state_step(&visible, &visible.piece, &visible.lock, path->at[i]);
    fit->left = visible;
    return true;
}

#include "well/bot/help/coach.h"

#include "base/memory.h"

typedef struct {
    BodyCache bodies;
    Reach reach;
    Landings landings;
} CoachSearch;

typedef struct {
    int cost, holes, layers;
} PlacementOutcome;

static PlacementOutcome outcome_of(const Game *game, const Evaluation *evaluation,
                                   const Cells *cells)
{
    Grid grid = game->grid;
    grid_place(&grid, cells);
    LayerMask full = grid_full_layers(&grid);
    grid_remove_layers(&grid, full);
    Grid holes = grid_holes(&grid);
    return (PlacementOutcome){evaluation_cost(evaluation, &grid), grid_count_cubes(&holes),
                              layer_mask_count(full)};
}

/* The landing that the evaluation rates best, among those reachable from the spawn. */
Cells coach_choice(const Game *game)
{
    CoachSearch *search = NEW(CoachSearch);
    Evaluation evaluation = evaluation_for(&game->rules);
    const Body *body = body_cached(&search->bodies, game_seat(game)->piece.shape, game->grid.size);
    Bitboard stack;
    bitboard_from_grid(&stack, &game->grid);
    reach_find_landings(&search->reach, body, &stack, body->spawn, &search->landings);

    NodeCount budget = NODES_UNLIMITED;
    RatedLanding rated[MAX_RATED_LANDINGS];
    int count = evaluation_landings(&evaluation, &stack, body, &search->landings, rated, &budget);
    int best = 0;
    for (int i = 1; i < count; i++)
        if (rated[i].cost < rated[best].cost) best = i;
    Cells cells = body_cells(body, rated[best].pose);
    free(search);
    return cells;
}

/* The cost of one hole or, with a network, of two thirds more risk. */
int coach_margin(const Evaluation *evaluation)
{
    if (evaluation->network) return NETWORK_ONE * NETWORK_ONE / 2;
    const int *weights = evaluation->terrain->weights;
    return weights[TERRAIN_HOLES] + weights[TERRAIN_HOLED_LAYERS] + weights[TERRAIN_LIDS];
}

/* A fault that the player can see, such as a hole, needs a smaller margin than a rough surface. */
static CoachReason compare(PlacementOutcome played, PlacementOutcome best, int margin)
{
    if (best.cost >= COST_LOST || best.holes > played.holes) return COACH_NO_REMARK;
    if (played.cost >= COST_LOST) return COACH_OVERFLOW;
    int64_t gap = (int64_t)played.cost - best.cost;
    if (gap < margin) return COACH_NO_REMARK;
    if (best.holes < played.holes) return COACH_HOLES;
    if (best.layers > played.layers) return COACH_CLEAR;
    return gap >= 2 * margin ? COACH_SURFACE : COACH_NO_REMARK;
}

Remark coach_review(const Game *before, const Cells *locked)
{
    Evaluation evaluation = evaluation_for(&before->rules);
    Cells best = coach_choice(before);
    PlacementOutcome played = outcome_of(before, &evaluation, locked);
    PlacementOutcome better = outcome_of(before, &evaluation, &best);
    CoachReason reason = compare(played, better, coach_margin(&evaluation));
    if (reason == COACH_NO_REMARK) return (Remark){.reason = reason};
    return (Remark){reason, best, played.cost - better.cost};
}

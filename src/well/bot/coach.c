#include "well/bot/coach.h"

#include "well/bot/evaluation.h"

#include <stdlib.h>

typedef struct {
    BodyCache bodies;
    Reach reach;
    Landings landings;
} Scratch;

typedef struct {
    int cost, holes, layers;
} Outcome;

static Outcome outcome_of(const Game *game, const Evaluation *evaluation, const Cells *cells)
{
    Grid grid = game->grid;
    grid_place(&grid, cells);
    LayerMask full = grid_full_layers(&grid);
    grid_remove_layers(&grid, full);
    Grid holes = grid_holes(&grid);
    Stack stack;
    stack_from_grid(&stack, &grid);
    return (Outcome){evaluation_cost(evaluation, &stack), grid_count_cubes(&holes),
                     layer_mask_count(full)};
}

/* The judge's best for the piece, from where it appeared. */
static Cells best_landing(Scratch *scratch, const Game *game, const Evaluation *evaluation)
{
    const Body *body = body_cached(&scratch->bodies, game->piece.shape, game->grid.size);
    Stack stack;
    stack_from_grid(&stack, &game->grid);
    Nodes nodes = INT32_MAX;
    reach_begin(&scratch->reach, body, &stack, body->spawn);
    reach_flood(&scratch->reach, &nodes);
    reach_landings(&scratch->reach, &scratch->landings);

    Verdict verdicts[MAX_VERDICTS];
    int count = evaluation_landings(evaluation, &stack, body, &scratch->landings, verdicts, &nodes);
    int best = 0;
    for (int i = 1; i < count; i++)
        if (verdicts[i].cost < verdicts[best].cost) best = i;
    return body_cells(body, verdicts[best].spot);
}

/* The gap in cost that is worth a remark: what one hole adds, or two thirds more risk. */
static int clear_margin(const Evaluation *evaluation)
{
    if (evaluation->network) return NETWORK_ONE * NETWORK_ONE / 2;
    const int *weights = evaluation->terrain->weights;
    return weights[TERRAIN_HOLES] + weights[TERRAIN_HOLED_LAYERS] + weights[TERRAIN_LIDS];
}

/* A fault that the player can count needs less of a gap than one that only the judge sees. */
static CoachReason compare(Outcome played, Outcome best, int margin)
{
    if (best.cost >= COST_LOST || best.holes > played.holes) return COACH_CONTENT;
    if (played.cost >= COST_LOST) return COACH_RIM;
    int64_t gap = (int64_t)played.cost - best.cost;
    if (gap < margin) return COACH_CONTENT;
    if (best.holes < played.holes) return COACH_HOLES;
    if (best.layers > played.layers) return COACH_CLEAR;
    return gap >= 2 * margin ? COACH_SURFACE : COACH_CONTENT;
}

Remark coach_review(const Game *before, const Cells *locked)
{
    Scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch) return (Remark){.reason = COACH_CONTENT};
    Evaluation evaluation = evaluation_for(&before->rules);
    Cells best = best_landing(scratch, before, &evaluation);
    free(scratch);
    CoachReason reason = compare(outcome_of(before, &evaluation, locked),
                                 outcome_of(before, &evaluation, &best), clear_margin(&evaluation));
    return reason == COACH_CONTENT ? (Remark){.reason = reason} : (Remark){reason, best};
}

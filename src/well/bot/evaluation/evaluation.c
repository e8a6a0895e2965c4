#include "well/bot/evaluation/evaluation.h"

#include <limits.h>

enum { SIDE_CONTACT = 4, SUPPORT = 10, PER_LAYER = 2, LOSS = 1000 };

/* The score for filling each cell of a column. */
typedef int8_t Gains[GRID_LAYERS];

static void rate_column(Gains gains, const Bitboard *stack, int x, int z)
{
    const LayerMask wall = ~(LayerMask)0;
    const LayerMask *column = &stack->columns[z * stack->size.x + x];
    const LayerMask sides[] = {x > 0 ? column[-1] : wall, x + 1 < stack->size.x ? column[1] : wall,
                               z > 0 ? column[-stack->size.x] : wall,
                               z + 1 < stack->size.z ? column[stack->size.x] : wall};
    LayerMask supported = *column << 1 | 1;
    LayerMask lidded = *column >> 1;
    for (int y = bits_lowest(~*column); y < stack->height + MAX_CUBES; y++) {
        LayerMask contacts =
            (sides[0] >> y & 1) + (sides[1] >> y & 1) + (sides[2] >> y & 1) + (sides[3] >> y & 1);
        LayerMask ends = (supported >> y & 1) + (lidded >> y & 1);
        gains[y] = (int8_t)((int)(SIDE_CONTACT * contacts + SUPPORT * ends) - PER_LAYER * y);
    }
}

static bool loses(const Bitboard *stack, const Body *body, PackedPose pose)
{
    if (pose.y + body->rotations[pose.rotation].layers <= stack->size.y) return false;
    Bitboard after;
    bitboard_place(&after, stack, body, pose);
    return bitboard_room(&after) < 0;
}

/* A cheap filter before the real evaluation, which prefers low landings with many faces in contact.
 * Writes up to `most` of them, best first, and returns how many. Those that lose come last. */
static int shortlist(const Bitboard *stack, const Body *body, const Landings *landings,
                     RatedLanding *rated, int most)
{
    Gains gains[MAX_AREA];
    for (int z = 0; z < stack->size.z; z++)
        for (int x = 0; x < stack->size.x; x++)
            rate_column(gains[z * stack->size.x + x], stack, x, z);

    int count = 0;
    for (LandingIterator iterator = {0}; landings_next(landings, body, &iterator);) {
        PackedPose pose = iterator.pose;
        const Rotation *rotation = &body->rotations[pose.rotation];
        int corner = pose.z * stack->size.x + pose.x;
        int cost = SUPPORT * rotation->undersides;
        for (int i = 0; i < body->cube_count; i++)
            cost -= gains[corner + rotation->columns[i]][pose.y + rotation->cubes[i].y];

        int to_beat = count == most ? rated[most - 1].cost : INT_MAX;
        if (cost < to_beat && loses(stack, body, pose)) cost += LOSS;
        if (cost >= to_beat) continue;
        int place = count < most ? count++ : most - 1;
        for (; place > 0 && rated[place - 1].cost > cost; place--) rated[place] = rated[place - 1];
        rated[place] = (RatedLanding){.pose = pose, .cost = cost};
    }
    return count;
}

/* The shortlist is shorter for wider wells, which are slower to evaluate and more forgiving. */
enum { TERRAIN_SHORTLIST = 20 };

Evaluation evaluation_for(const Rules *rules)
{
    if (rules->well.x != NETWORK_SIDE || rules->well.z != NETWORK_SIDE)
        return (Evaluation){.terrain = &TERRAIN_TUNED};
    bool large_pieces = PIECE_SETS[rules->set].max_cubes > 4;
    return (Evaluation){.network = large_pieces ? &NETWORK_EXTENDED : &NETWORK_BASIC};
}

Evaluation evaluation_for_score(const VisibleState *visible)
{
    Evaluation evaluation = evaluation_for(&visible->rules);
    evaluation.stacking = stacking_for(visible);
    return evaluation;
}

static int stack_cost(const Evaluation *evaluation, const Bitboard *stack)
{
    if (bitboard_room(stack) < 0) return COST_LOST + stack->height;
    if (evaluation->stacking.weights)
        return stacking_cost(&evaluation->stacking, evaluation->terrain, stack);
    return evaluation->network ? network_cost(evaluation->network, stack)
                               : terrain_cost(evaluation->terrain, stack);
}

int evaluation_cost(const Evaluation *evaluation, const Grid *grid)
{
    Bitboard stack;
    bitboard_from_grid(&stack, grid);
    return stack_cost(evaluation, &stack);
}

int evaluation_landings(const Evaluation *evaluation, const Bitboard *stack, const Body *body,
                        const Landings *landings, RatedLanding rated[MAX_RATED_LANDINGS],
                        NodeCount *budget)
{
    const Stacking *stacking = &evaluation->stacking;
    /* A shaft attracts landings that are of no use, so building needs the longer list. */
    int most = evaluation->network || stacking->weights ? MAX_RATED_LANDINGS : TERRAIN_SHORTLIST;
    int count = shortlist(stack, body, landings, rated, most);
    Effort effort = stacking->weights ? effort_of(body) : (Effort){0};
    for (int i = 0; i < count; i++) {
        Bitboard after;
        int layers = bitboard_place(&after, stack, body, rated[i].pose);
        rated[i].cost = stack_cost(evaluation, &after);
        if (!stacking->weights) continue;
        rated[i].move_cost =
            stacking_clear_cost(stacking, stack, layers) +
            stacking->weights[STACKING_COMMANDS] * effort_commands(&effort, rated[i].pose);
    }
    *budget -= 2 * body->lane_count + count * bitboard_area(stack);
    return count;
}

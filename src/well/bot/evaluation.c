#include "well/bot/evaluation.h"

#include "well/bot/shortlist.h"

/* The shortlist is shorter for wider wells, which are slower to evaluate and more forgiving. */
enum { TERRAIN_SHORTLIST = 20 };

Evaluation evaluation_for(const Rules *rules)
{
    if (rules->well.x != NETWORK_SIDE || rules->well.z != NETWORK_SIDE)
        return (Evaluation){.terrain = &TERRAIN_TUNED};
    bool large_pieces = PIECE_SETS[rules->set].max_cubes > 4;
    return (Evaluation){.network = large_pieces ? &NETWORK_EXTENDED : &NETWORK_BASIC};
}

int evaluation_cost(const Evaluation *evaluation, const Bitboard *stack)
{
    if (bitboard_room(stack) < 0) return COST_LOST + stack->height;
    return evaluation->network ? network_cost(evaluation->network, stack)
                               : terrain_cost(evaluation->terrain, stack);
}

int evaluation_landings(const Evaluation *evaluation, const Bitboard *stack, const Body *body,
                        const Landings *landings, RatedLanding rated[MAX_RATED_LANDINGS],
                        NodeCount *budget)
{
    int most = evaluation->network ? MAX_RATED_LANDINGS : TERRAIN_SHORTLIST;
    int count = shortlist(stack, body, landings, rated, most);
    for (int i = 0; i < count; i++) {
        Bitboard after;
        bitboard_place(&after, stack, body, rated[i].pose);
        rated[i].cost = evaluation_cost(evaluation, &after);
    }
    *budget -= 2 * body->lane_count + count * bitboard_area(stack);
    return count;
}

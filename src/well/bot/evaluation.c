#include "well/bot/evaluation.h"

#include "well/bot/shortlist.h"

/* Wider wells cost more to judge, and forgive more. */
enum { TERRAIN_SHORTLIST = 20 };

Evaluation evaluation_for(const Rules *rules)
{
    if (rules->well.x != SIGN_SIDE || rules->well.z != SIGN_SIDE)
        return (Evaluation){.terrain = &TERRAIN_TUNED};
    return (Evaluation){.network = rules->set == SET_EXTENDED ? &NETWORK_EXTENDED : &NETWORK_BASIC};
}

int evaluation_cost(const Evaluation *evaluation, const Stack *stack)
{
    if (stack_room(stack) < 0) return COST_LOST + stack->height;
    return evaluation->network ? network_cost(evaluation->network, stack)
                               : terrain_cost(evaluation->terrain, stack);
}

int evaluation_landings(const Evaluation *evaluation, const Stack *stack, const Body *body,
                        const Landings *landings, Verdict verdicts[MAX_VERDICTS], Nodes *nodes)
{
    int most = evaluation->network ? MAX_VERDICTS : TERRAIN_SHORTLIST;
    int count = shortlist(stack, body, landings, verdicts, most);
    for (int i = 0; i < count; i++) {
        Stack after;
        stack_place(&after, stack, body, verdicts[i].spot);
        verdicts[i].cost = evaluation_cost(evaluation, &after);
    }
    *nodes -= 2 * body->lane_count + count * stack_area(stack);
    return count;
}

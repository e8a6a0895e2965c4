#include "ai/judge.h"

#include "ai/shortlist.h"

/* Wider wells cost more to judge, and forgive more. */
enum { TERRAIN_SHORTLIST = 20 };

Judge judge_for(const Rules *rules)
{
    if (rules->well.x != SIGN_SIDE || rules->well.z != SIGN_SIDE)
        return (Judge){.terrain = &TERRAIN_TUNED};
    return (Judge){.network = rules->set == SET_EXTENDED ? &NETWORK_EXTENDED : &NETWORK_BASIC};
}

int judge_cost(const Judge *judge, const Stack *stack)
{
    if (stack_room(stack) < 0) return COST_LOST + stack->height;
    return judge->network ? network_cost(judge->network, stack)
                          : terrain_cost(judge->terrain, stack);
}

int judge_landings(const Judge *judge, const Stack *stack, const Body *body,
                   const Landings *landings, Verdict verdicts[MAX_VERDICTS], Nodes *nodes)
{
    int most = judge->network ? MAX_VERDICTS : TERRAIN_SHORTLIST;
    int count = shortlist(stack, body, landings, verdicts, most);
    for (int i = 0; i < count; i++) {
        Stack after;
        stack_place(&after, stack, body, verdicts[i].spot);
        verdicts[i].cost = judge_cost(judge, &after);
    }
    *nodes -= 2 * body->lane_count + count * stack_area(stack);
    return count;
}

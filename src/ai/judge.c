#include "ai/judge.h"

#include "ai/shortlist.h"

enum { TERRAIN_SHORTLIST = 20 };

Judge judge_for(const Rules *rules)
{
    (void)rules;
    return (Judge){&TERRAIN_TUNED};
}

int judge_cost(const Judge *judge, const Stack *stack)
{
    if (stack_room(stack) < 0) return COST_LOST + stack->height;
    return terrain_cost(judge->terrain, stack);
}

int judge_landings(const Judge *judge, const Stack *stack, const Body *body,
                   const Landings *landings, Verdict verdicts[MAX_VERDICTS], Nodes *nodes)
{
    int count = shortlist(stack, body, landings, verdicts, TERRAIN_SHORTLIST);
    for (int i = 0; i < count; i++) {
        Stack after;
        stack_place(&after, stack, body, verdicts[i].spot);
        verdicts[i].cost = judge_cost(judge, &after);
    }
    *nodes -= 2 * body->lane_count + count * stack_area(stack);
    return count;
}

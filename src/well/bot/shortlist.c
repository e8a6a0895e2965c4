#include "well/bot/shortlist.h"

#include <limits.h>

enum { SIDE_CONTACT = 4, SUPPORT = 10, PER_LAYER = 2, LOSS = 1000 };

/* What it is worth to fill each cell of a column. */
typedef int8_t Gains[GRID_LAYERS];

static void rate_column(Gains gains, const Stack *stack, int x, int z)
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

static bool loses(const Stack *stack, const Body *body, Spot spot)
{
    if (spot.y + body->facings[spot.facing].layers <= stack->size.y) return false;
    Stack after;
    stack_place(&after, stack, body, spot);
    return stack_room(&after) < 0;
}

int shortlist(const Stack *stack, const Body *body, const Landings *landings, Verdict *verdicts,
              int most)
{
    Gains gains[MAX_AREA];
    for (int z = 0; z < stack->size.z; z++)
        for (int x = 0; x < stack->size.x; x++)
            rate_column(gains[z * stack->size.x + x], stack, x, z);

    int count = 0;
    for (Walk walk = {0}; landings_next(landings, body, &walk);) {
        Spot spot = walk.spot;
        const Facing *facing = &body->facings[spot.facing];
        int corner = spot.z * stack->size.x + spot.x;
        int cost = SUPPORT * facing->undersides;
        for (int i = 0; i < body->cube_count; i++)
            cost -= gains[corner + facing->columns[i]][spot.y + facing->cubes[i].y];

        int to_beat = count == most ? verdicts[most - 1].cost : INT_MAX;
        if (cost < to_beat && loses(stack, body, spot)) cost += LOSS;
        if (cost >= to_beat) continue;
        int place = count < most ? count++ : most - 1;
        for (; place > 0 && verdicts[place - 1].cost > cost; place--)
            verdicts[place] = verdicts[place - 1];
        verdicts[place] = (Verdict){spot, cost};
    }
    return count;
}

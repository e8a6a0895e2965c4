/* What each goal makes of a position. A position is called lost only where that is certain. */
#include "well/puzzle/spread.h"

#include <stdlib.h>

/* The cubes that each layer lacks, up to the stack's height. */
static void count_gaps(const Stack *stack, int gaps[GRID_LAYERS])
{
    for (int y = 0; y < stack->height; y++) {
        gaps[y] = stack_area(stack);
        for (int i = 0; i < stack_area(stack); i++) gaps[y] -= (int)(stack->columns[i] >> y & 1);
    }
}

/* The fewest cubes that could clear so many layers. */
static int cubes_to_clear(const Stack *stack, int layers)
{
    int gaps[GRID_LAYERS];
    count_gaps(stack, gaps);
    int cubes = 0;
    for (int count = stack->height; layers > 0 && count > 0; layers--) {
        int least = 0;
        for (int y = 1; y < count; y++) least = gaps[y] < gaps[least] ? y : least;
        cubes += gaps[least];
        gaps[least] = gaps[--count];
    }
    return cubes + layers * stack_area(stack);
}

static int cubes_to_empty(const Stack *stack)
{
    int gaps[GRID_LAYERS];
    count_gaps(stack, gaps);
    int cubes = 0;
    for (int y = 0; y < stack->height; y++) cubes += gaps[y] % stack_area(stack);
    return cubes;
}

/* Whether some of the next pieces come to that many cubes, or to whole `extra`s more. */
static bool pieces_add_up(const Position *position, const Problem *problem, int cubes, int extra)
{
    for (int kept = 0; kept < position->left; kept++) {
        int spare = problem->cubes[position->left] - problem->cubes[kept] - cubes;
        if (spare == 0 || (spare > 0 && extra > 0 && spare % extra == 0)) return true;
    }
    return false;
}

static Outlook building_outlook(const Position *position, const Problem *problem)
{
    const Stack *stack = &position->stack;
    int missing = 0;
    for (int i = 0; i < stack_area(stack); i++) {
        if (stack->columns[i] & ~problem->figure.columns[i]) return OUTLOOK_LOST;
        missing += layer_mask_count(problem->figure.columns[i] & ~stack->columns[i]);
    }
    if (missing == 0) return OUTLOOK_WON;
    if (!pieces_add_up(position, problem, missing, 0)) return OUTLOOK_LOST;
    Region air;
    spread_air(&air, stack);
    for (int i = 0; i < stack_area(stack); i++)
        if (problem->figure.columns[i] & ~stack->columns[i] & ~air.columns[i]) return OUTLOOK_LOST;
    return OUTLOOK_OPEN;
}

Outlook position_outlook(const Position *position, const Problem *problem)
{
    const Stack *stack = &position->stack;
    bool hope = position->left > 0 && stack_room(stack) >= 0;
    int layers = problem->goal.amount - position->layers;
    switch (problem->goal.kind) {
    case GOAL_BUILD: return building_outlook(position, problem);
    case GOAL_LAYERS:
        if (layers <= 0) return OUTLOOK_WON;
        hope = hope && cubes_to_clear(stack, layers) <= problem->cubes[position->left];
        break;
    case GOAL_EMPTY:
        if (stack->height == 0 && position->layers > 0) return OUTLOOK_WON;
        hope = hope && pieces_add_up(position, problem, cubes_to_empty(stack), stack_area(stack));
        break;
    default:
        if (region_has(&position->stands, stack->size, position->flag)) return OUTLOOK_WON;
    }
    return hope ? OUTLOOK_OPEN : OUTLOOK_LOST;
}

/* How near the climber can get to the flag, where height is what is hard to gain. */
static int flag_distance(const Position *position)
{
    Cell well = position->stack.size;
    Cell flag = position->flag;
    int nearest = 2 * (GRID_LAYERS + MAX_SIDE);
    for (int i = 0; i < stack_area(&position->stack); i++) {
        if (!position->stands.columns[i]) continue;
        int short_by = int_max(0, flag.y + 1 - bits_length(position->stands.columns[i]));
        nearest =
            int_min(nearest, 2 * short_by + abs(i % well.x - flag.x) + abs(i / well.x - flag.z));
    }
    return nearest;
}

int position_rank(const Position *position, const Problem *problem)
{
    if (problem->goal.kind == GOAL_FLAG) return flag_distance(position);
    const Stack *stack = &position->stack;
    int rank = 0;
    for (int i = 0; i < stack_area(stack); i++) {
        int height = bits_length(stack->columns[i]);
        LayerMask holes = bits_below(height) & ~stack->columns[i];
        if (problem->goal.kind == GOAL_BUILD) holes &= problem->figure.columns[i];
        rank += height * height + 16 * layer_mask_count(holes);
    }
    return rank;
}

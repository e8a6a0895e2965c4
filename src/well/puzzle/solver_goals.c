/* What the solver knows about each goal: when a position is won or lost, and which to try first.
 * SOLVER_GOALS, at the end, has a row for each goal. A position may be called lost only if that is
 * certain. */
#include "well/puzzle/flood.h"

#include <stdlib.h>

/* The cubes that each layer lacks, up to the stack's height. */
static void count_gaps(const Bitboard *stack, int gaps[GRID_LAYERS])
{
    for (int y = 0; y < stack->height; y++) {
        gaps[y] = bitboard_area(stack);
        for (int i = 0; i < bitboard_area(stack); i++) gaps[y] -= (int)(stack->columns[i] >> y & 1);
    }
}

/* A lower bound on the cubes needed to clear this many layers. */
static int cubes_to_clear(const Bitboard *stack, int layers)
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
    return cubes + layers * bitboard_area(stack);
}

static int cubes_to_empty(const Bitboard *stack)
{
    int gaps[GRID_LAYERS];
    count_gaps(stack, gaps);
    int cubes = 0;
    for (int y = 0; y < stack->height; y++) cubes += gaps[y] % bitboard_area(stack);
    return cubes;
}

/* Whether the next n pieces, for some n, have exactly `cubes` cubes, or that plus a multiple of
 * `extra`. */
static bool pieces_add_up(const Position *position, const Problem *problem, int cubes, int extra)
{
    for (int kept = 0; kept < position->left; kept++) {
        int spare = problem->cubes[position->left] - problem->cubes[kept] - cubes;
        if (spare == 0 || (spare > 0 && extra > 0 && spare % extra == 0)) return true;
    }
    return false;
}

static PositionStatus build_status(const Position *position, const Problem *problem)
{
    const Bitboard *stack = &position->stack;
    int missing = 0;
    for (int i = 0; i < bitboard_area(stack); i++) {
        if (stack->columns[i] & ~problem->allowed.columns[i]) return POSITION_LOST;
        missing += layer_mask_count(problem->allowed.columns[i] & ~stack->columns[i]);
    }
    if (missing == 0) return POSITION_WON;
    if (!pieces_add_up(position, problem, missing, 0)) return POSITION_LOST;
    Region air;
    flood_air(&air, stack);
    for (int i = 0; i < bitboard_area(stack); i++)
        if (problem->allowed.columns[i] & ~stack->columns[i] & ~air.columns[i])
            return POSITION_LOST;
    return POSITION_OPEN;
}

static bool can_continue(const Position *position)
{
    return position->left > 0 && bitboard_room(&position->stack) >= 0;
}

static PositionStatus layers_status(const Position *position, const Problem *problem)
{
    int layers = problem->goal.amount - position->layers;
    if (layers <= 0) return POSITION_WON;
    bool open = can_continue(position) &&
                cubes_to_clear(&position->stack, layers) <= problem->cubes[position->left];
    return open ? POSITION_OPEN : POSITION_LOST;
}

static PositionStatus empty_status(const Position *position, const Problem *problem)
{
    const Bitboard *stack = &position->stack;
    if (stack->height == 0 && position->layers > 0) return POSITION_WON;
    bool open = can_continue(position) &&
                pieces_add_up(position, problem, cubes_to_empty(stack), bitboard_area(stack));
    return open ? POSITION_OPEN : POSITION_LOST;
}

static PositionStatus flag_status(const Position *position, const Problem *problem)
{
    (void)problem;
    if (region_has(&position->climber_cells, position->stack.size, position->flag))
        return POSITION_WON;
    return can_continue(position) ? POSITION_OPEN : POSITION_LOST;
}

/* How near the climber can get to the flag. Height counts double, as it is harder to gain. */
static int flag_distance(const Position *position, const Problem *problem)
{
    (void)problem;
    Cell well = position->stack.size;
    Cell flag = position->flag;
    int nearest = 2 * (GRID_LAYERS + MAX_SIDE);
    for (int i = 0; i < bitboard_area(&position->stack); i++) {
        if (!position->climber_cells.columns[i]) continue;
        int short_by = int_max(0, flag.y + 1 - bits_length(position->climber_cells.columns[i]));
        nearest =
            int_min(nearest, 2 * short_by + abs(i % well.x - flag.x) + abs(i / well.x - flag.z));
    }
    return nearest;
}

/* Prefers a low stack with few holes. Cells outside a target are not holes. */
static int roughness(const Position *position, const Problem *problem)
{
    const Bitboard *stack = &position->stack;
    int rank = 0;
    for (int i = 0; i < bitboard_area(stack); i++) {
        int height = bits_length(stack->columns[i]);
        LayerMask holes = bits_below(height) & ~stack->columns[i] & problem->allowed.columns[i];
        rank += height * height + 16 * layer_mask_count(holes);
    }
    return rank;
}

static const struct {
    PositionStatus (*status)(const Position *position, const Problem *problem);
    int (*rank)(const Position *position, const Problem *problem);
} SOLVER_GOALS[GOAL_COUNT] = {
    [GOAL_LAYERS] = {layers_status, roughness},
    [GOAL_EMPTY] = {empty_status, roughness},
    [GOAL_BUILD] = {build_status, roughness},
    [GOAL_FLAG] = {flag_status, flag_distance},
};

PositionStatus position_status(const Position *position, const Problem *problem)
{
    return SOLVER_GOALS[problem->goal.kind].status(position, problem);
}

int position_rank(const Position *position, const Problem *problem)
{
    return SOLVER_GOALS[problem->goal.kind].rank(position, problem);
}

#include "well/bot/stacking.h"

enum { SHORTEST_BAR = 3, LONGEST_BAR = 4 };

Shape stacking_bar(const Rules *rules)
{
    Shape bar = SHAPE_NONE;
    int longest = SHORTEST_BAR - 1;
    for (Shape shape = 0; shape < CATALOGUE_SIZE; shape++) {
        int cubes = shape_cells(shape)->count;
        if (cubes <= longest || cubes > LONGEST_BAR || shape_longest_extent(shape) != cubes ||
            !rules_allow_shape(rules, shape))
            continue;
        bar = shape;
        longest = cubes;
    }
    return bar;
}

/* The lowest column. Choosing it anew for each stack lets the shaft follow the gaps in rubble. */
static int find_shaft(const Bitboard *stack)
{
    int shaft = 0;
    for (int i = 1; i < bitboard_area(stack); i++)
        if (stack->columns[i] < stack->columns[shaft]) shaft = i;
    return shaft;
}

int stacking_cost(const Stacking *stacking, const Bitboard *stack, int bar)
{
    int shaft = find_shaft(stack);
    int floor = bits_length(stack->columns[shaft]);
    int neighbours[MAX_NEIGHBOURS];
    int sides = bitboard_neighbours(stack, shaft % stack->size.x, shaft / stack->size.x, neighbours);
    int brim = stack->height;
    for (int i = 0; i < sides; i++) brim = int_min(brim, bits_length(stack->columns[neighbours[i]]));

    LayerMask open = bits_below(brim) & ~bits_below(floor);
    LayerMask ready = open;
    for (int i = 0; i < bitboard_area(stack); i++)
        if (i != shaft) ready &= stack->columns[i];
    const int features[STACKING_COUNT] = {
        [STACKING_READY] = layer_mask_count(ready >> floor & bits_below(bar)),
        [STACKING_SHAFT_DEPTH] = int_min(brim - floor, bar),
        [STACKING_TOO_DEEP] = int_max(brim - floor - bar, 0),
        [STACKING_SHAFT_SIDES] = sides,
    };

    Bitboard filled = *stack;
    filled.columns[shaft] |= open;
    int cost = terrain_cost(&stacking->terrain, &filled);
    for (int i = 0; i < STACKING_COUNT; i++) cost += stacking->weights[i] * features[i];
    return cost;
}

int stacking_clear_cost(const Stacking *stacking, const Bitboard *stack, int bar, int layers)
{
    const int *weights = stacking->weights;
    if (layers == 0) return 0;
    return bitboard_area(stack) *
           (layers >= bar ? weights[STACKING_BIG_CUBES] * layers
                          : weights[STACKING_SMALL_CUBES] * layers + weights[STACKING_SMALL_CLEAR]);
}

#include "well/bot/stacking.h"

enum { SHORTEST_BAR = 3, LONGEST_BAR = 4 };

/* With fewer free layers than this over the stack, only survival counts. */
enum { ROOM_TO_BUILD = 4 };

typedef enum { BUILD, DIG, RUSH, STYLE_COUNT } Style;

/* On the scale of TERRAIN_TUNED, where each cube cleared gains 310. */
/* clang-format off */
static const int WEIGHTS[STYLE_COUNT][STACKING_COUNT] = {
    /*          ready  depth  sides  holes  held  wasted  commands  tucks */
    [BUILD] = { -100,  -100,   100,   700,  -300,   450,     300,    900},
    [DIG]   = { -100,  -100,   100,   700,  -300,   250,     300,    900},
    [RUSH]  = {    0,     0,     0,   700,     0,     0,     300,    900},
};
/* clang-format on */

static Shape find_bar(const Rules *rules)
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

static int bar_length(const Stacking *stacking)
{
    return shape_cells(stacking->bar)->count;
}

/* The rubble that such a clear would send now. */
static int attack_of(const VisibleState *visible, int layers)
{
    Rubble none = {0};
    return rubble_after_clear(&none, &visible->rules.rubble, bits_below(layers), 1, visible->tick)
        .sent;
}

/* Late in a round of Versus, layers send more one by one than together. */
static bool singles_attack_harder(const VisibleState *visible, int layers)
{
    return layers * attack_of(visible, 1) > attack_of(visible, layers);
}

Stacking stacking_for(const VisibleState *visible)
{
    Stacking stacking = {.bar = find_bar(&visible->rules)};
    Bitboard stack;
    bitboard_from_grid(&stack, &visible->grid);
    if (stacking.bar == SHAPE_NONE || bitboard_room(&stack) < ROOM_TO_BUILD) return stacking;
    Style style = singles_attack_harder(visible, bar_length(&stacking)) ? RUSH
                  : bitboard_count_holes(&stack)                        ? DIG
                                                                        : BUILD;
    stacking.weights = WEIGHTS[style];
    return stacking;
}

/* The lowest column. Choosing it anew for each stack lets the shaft follow the gaps in rubble. */
static int find_shaft(const Bitboard *stack)
{
    int shaft = 0;
    for (int i = 1; i < bitboard_area(stack); i++)
        if (stack->columns[i] < stack->columns[shaft]) shaft = i;
    return shaft;
}

int stacking_cost(const Stacking *stacking, const Terrain *terrain, const Bitboard *stack)
{
    int bar = bar_length(stacking);
    int shaft = find_shaft(stack);
    int floor = bits_length(stack->columns[shaft]);
    int neighbours[MAX_NEIGHBOURS];
    int sides =
        bitboard_neighbours(stack, shaft % stack->size.x, shaft / stack->size.x, neighbours);
    int brim = stack->height;
    for (int i = 0; i < sides; i++)
        brim = int_min(brim, bits_length(stack->columns[neighbours[i]]));

    LayerMask open = bits_below(brim) & ~bits_below(floor);
    LayerMask ready = open;
    for (int i = 0; i < bitboard_area(stack); i++)
        if (i != shaft) ready &= stack->columns[i];
    const int features[STACKING_COUNT] = {
        [STACKING_READY] = layer_mask_count(ready >> floor & bits_below(bar)),
        [STACKING_SHAFT_DEPTH] = int_min(brim - floor, bar),
        [STACKING_SHAFT_SIDES] = sides,
        [STACKING_HOLES] = bitboard_count_holes(stack),
    };

    Bitboard filled = *stack;
    filled.columns[shaft] |= open;
    int cost = terrain_cost(terrain, &filled);
    for (int i = 0; i < STACKING_COUNT; i++) cost += stacking->weights[i] * features[i];
    return cost;
}

int stacking_clear_cost(const Stacking *stacking, const Bitboard *stack, int layers)
{
    if (layers >= bar_length(stacking)) return 0;
    return stacking->weights[STACKING_WASTED_CUBES] * layers * bitboard_area(stack);
}

#include "well/bot/evaluation/stacking.h"

#include <stdlib.h>

enum { BAR_LENGTH = 4 };

/* With fewer free layers than this over the stack and the rubble to come, only survival counts. */
enum { ROOM_TO_BUILD = 4 };

/* In a lower well, the stack would be too high before the shaft was ready. */
enum { LOWEST_WELL = BAR_LENGTH + 1 + ROOM_TO_BUILD };

typedef enum { BUILD, DIG, STYLE_COUNT } Style;

/* Set by trial, on the scale of TERRAIN_TUNED. A wasted cube must cost more than the terrain's cost
 * drops by clearing it, or the bot would not wait for the bar. */
/* clang-format off */
static const int WEIGHTS[STYLE_COUNT][STACKING_COUNT] = {
    /*          ready  depth  sides  holes   held wasted  commands  tucks */
    [BUILD] = { -100,  -100,   100,   700,  -300,   450,     300,    900},
    [DIG]   = {    0,     0,     0,   300,     0,     0,      50,    100},
};
/* clang-format on */

/* SHAPE_NONE if these rules deal none. */
static Shape find_bar(const Rules *rules)
{
    for (Shape shape = 0; shape < CATALOGUE_SIZE; shape++)
        if (shape_cells(shape)->count == BAR_LENGTH && shape_longest_extent(shape) == BAR_LENGTH &&
            rules_allow_shape(rules, shape))
            return shape;
    return SHAPE_NONE;
}

bool stacking_suits(const Rules *rules)
{
    return rules->well.y >= LOWEST_WELL && find_bar(rules) != SHAPE_NONE;
}

Stacking stacking_for(const VisibleState *visible)
{
    Stacking stacking = {.bar = find_bar(&visible->rules)};
    Bitboard stack;
    bitboard_from_grid(&stack, &visible->grid);
    if (!stacking_suits(&visible->rules) ||
        bitboard_room(&stack) - visible->incoming < ROOM_TO_BUILD)
        return stacking;
    stacking.weights = WEIGHTS[bitboard_count_holes(&stack) ? DIG : BUILD];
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
    int shaft = find_shaft(stack);
    int bottom = bits_length(stack->columns[shaft]);
    int neighbours[MAX_NEIGHBOURS];
    int sides =
        bitboard_neighbours(stack, shaft % stack->size.x, shaft / stack->size.x, neighbours);
    int brim = stack->height;
    for (int i = 0; i < sides; i++)
        brim = int_min(brim, bits_length(stack->columns[neighbours[i]]));

    LayerMask open = bits_below(brim) & ~bits_below(bottom);
    LayerMask ready = open;
    for (int i = 0; i < bitboard_area(stack); i++)
        if (i != shaft) ready &= stack->columns[i];
    const int features[STACKING_COUNT] = {
        [STACKING_READY] = layer_mask_count(ready >> bottom & bits_below(BAR_LENGTH)),
        [STACKING_SHAFT_DEPTH] = int_min(brim - bottom, BAR_LENGTH),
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
    if (layers >= BAR_LENGTH) return 0;
    return stacking->weights[STACKING_WASTED_CUBES] * layers * bitboard_area(stack);
}

enum { UNREACHED = 100 };

Effort effort_of(const Body *body)
{
    Effort effort = {.body = body};
    for (int r = 0; r < ORIENTATION_COUNT; r++) effort.turns[r] = UNREACHED;
    effort.turns[body->spawn.rotation] = 0;
    int queue[ORIENTATION_COUNT] = {body->spawn.rotation};
    for (int first = 0, count = 1; first < count; first++) {
        const Turn *turns = body->rotations[queue[first]].turns;
        for (const Turn *turn = turns; turn < turns + TURN_COUNT; turn++) {
            if (!turn->kick_count || effort.turns[turn->rotation] != UNREACHED) continue;
            effort.turns[turn->rotation] = effort.turns[queue[first]] + 1;
            queue[count++] = turn->rotation;
        }
    }
    return effort;
}

int effort_commands(const Effort *effort, PackedPose landing)
{
    const Body *body = effort->body;
    Offset spawned = body->rotations[body->spawn.rotation].corner;
    int fewest = UNREACHED;
    for (int r = 0; r < ORIENTATION_COUNT; r++) {
        const Rotation *rotation = &body->rotations[r];
        if (rotation->canonical != landing.rotation) continue;
        /* Turns leave the pivot where it is, and so shift the box's corner. */
        int x = body->spawn.x + (rotation->corner.x - spawned.x) / 2;
        int z = body->spawn.z + (rotation->corner.z - spawned.z) / 2;
        fewest = int_min(fewest, effort->turns[r] + abs(landing.x - x) + abs(landing.z - z));
    }
    return fewest;
}

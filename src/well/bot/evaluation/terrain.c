#include "well/bot/evaluation/terrain.h"

enum { DANGER_LAYERS = 4 };

/* `features` points at three in a row, which count depths of 1, of 2, and of more. */
static void count_depth(int *features, int depth)
{
    features[0] += depth == 1;
    features[1] += depth == 2;
    features[2] += depth > 2 ? depth : 0;
}

static void count_holes(int *features, LayerMask column, LayerMask holes)
{
    features[TERRAIN_HOLES] += layer_mask_count(holes);
    features[TERRAIN_LIDS] += layer_mask_count(column & holes << 1);
    features[TERRAIN_BURIAL] += bits_length(column) - bits_length(holes);
}

static void count_columns(int *features, const Bitboard *stack, const int *heights)
{
    LayerMask holed = 0;
    for (int z = 0, i = 0; z < stack->size.z; z++) {
        for (int x = 0; x < stack->size.x; x++, i++) {
            LayerMask holes = bits_below(heights[i]) & ~stack->columns[i];
            if (holes) count_holes(features, stack->columns[i], holes);
            holed |= holes;

            int neighbours[MAX_NEIGHBOURS];
            int count = bitboard_neighbours(stack, x, z, neighbours);
            int lowest = GRID_LAYERS;
            int highest = 0;
            for (int n = 0; n < count; n++) {
                int beside = heights[neighbours[n]];
                lowest = int_min(lowest, beside);
                highest = int_max(highest, beside);
                count_depth(&features[TERRAIN_STEP_1], heights[i] - beside);
                if (holes) features[TERRAIN_OPEN_SIDES] += layer_mask_count(holes >> beside);
            }
            count_depth(&features[TERRAIN_PIT_1], lowest - heights[i]);
            features[TERRAIN_PEAK] += heights[i] > highest;
            features[TERRAIN_WALL_GAP] -= (MAX_NEIGHBOURS - count) * heights[i];
        }
    }
    features[TERRAIN_HOLED_LAYERS] = layer_mask_count(holed);
}

int terrain_cost(const Terrain *terrain, const Bitboard *stack)
{
    int area = bitboard_area(stack);
    int heights[MAX_AREA] = {0};
    int mass = 0;
    int squares = 0;
    for (int i = 0; i < area; i++) {
        heights[i] = bits_length(stack->columns[i]);
        mass += heights[i];
        squares += heights[i] * heights[i];
    }
    int danger = int_max(0, DANGER_LAYERS - bitboard_room(stack));
    int features[TERRAIN_COUNT] = {
        [TERRAIN_WALL_GAP] = 2 * (stack->size.x + stack->size.z) * mass / area,
        [TERRAIN_MASS] = mass,
        [TERRAIN_SPREAD] = squares - mass * mass / area,
        [TERRAIN_HEIGHT] = stack->height,
        [TERRAIN_DANGER] = danger * danger,
    };
    count_columns(features, stack, heights);

    int cost = 0;
    for (int i = 0; i < TERRAIN_COUNT; i++) cost += terrain->weights[i] * features[i];
    return cost;
}

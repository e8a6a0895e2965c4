#include "well/bot/evaluation/network_inputs.h"

enum { CENTRE = 4 };

/* The two columns of each pair. */
static const uint8_t PAIRS[NETWORK_PAIRS][2] = {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {6, 7}, {7, 8},
                                                {0, 3}, {3, 6}, {1, 4}, {4, 7}, {2, 5}, {5, 8}};

/* Reads the top layers of each column, rotated and mirrored so that the highest corner comes first
 * and its higher neighbour second. The eight symmetric stacks then share the same inputs. */
static void read_tops(LayerMask tops[NETWORK_COLUMNS], const Bitboard *stack)
{
    const LayerMask *columns = stack->columns;
    LayerMask best = 0;
    int corner = 0;
    int along = 1;
    int across = NETWORK_SIDE;
    for (int i = 0; i < 4; i++) {
        int x = i & 1 ? -1 : 1;
        int z = i & 2 ? -NETWORK_SIDE : NETWORK_SIDE;
        int at = CENTRE - x - z;
        LayerMask weight = 2 * columns[at] + columns[at + x] + columns[at + z];
        if (weight < best) continue;
        best = weight;
        corner = at;
        along = columns[at + x] >= columns[at + z] ? x : z;
        across = x + z - along;
    }
    for (int z = 0; z < NETWORK_SIDE; z++) {
        for (int x = 0; x < NETWORK_SIDE; x++) {
            uint64_t column = columns[corner + x * along + z * across];
            *tops++ = (LayerMask)((column << NETWORK_LAYERS | bits_below(NETWORK_LAYERS)) >>
                                  stack->height);
        }
    }
}

/* Moves bit y to bit 4y, so that adding columns counts the cubes of all eight layers at once. */
static uint32_t spread(LayerMask bits)
{
    bits = (bits | bits << 12) & 0x000F000FU;
    bits = (bits | bits << 6) & 0x03030303U;
    return (bits | bits << 3) & 0x11111111U;
}

void network_inputs_read(NetworkInputs *inputs, const Bitboard *stack)
{
    LayerMask tops[NETWORK_COLUMNS];
    read_tops(tops, stack);
    uint16_t *input = inputs->at;
    *input++ = (uint16_t)(INPUTS_ROOM + int_min(bitboard_room(stack), NETWORK_MAX_ROOM));

    int heights[NETWORK_COLUMNS];
    LayerMask holes[NETWORK_COLUMNS];
    uint32_t cube_counts = 0;
    uint32_t hole_counts = 0;
    for (int i = 0; i < NETWORK_COLUMNS; i++) {
        heights[i] = bits_length(tops[i]);
        holes[i] = bits_below(heights[i]) & ~tops[i];
        cube_counts += spread(tops[i]);
        hole_counts += spread(holes[i]);
        *input++ = (uint16_t)(INPUTS_HEIGHT + i * (NETWORK_LAYERS + 1) + heights[i]);
        for (LayerMask left = holes[i]; left; left &= left - 1)
            *input++ = (uint16_t)(INPUTS_HOLE + i * (NETWORK_LAYERS - 1) + bits_lowest(left));
    }
    for (int pair = 0; pair < NETWORK_PAIRS; pair++) {
        int a = PAIRS[pair][0];
        int b = PAIRS[pair][1];
        int step = int_clamp(heights[a] - heights[b], -NETWORK_MAX_STEP, NETWORK_MAX_STEP);
        *input++ =
            (uint16_t)(INPUTS_STEP + pair * (2 * NETWORK_MAX_STEP + 1) + NETWORK_MAX_STEP + step);
        /* Always written but only sometimes kept, which is faster than a branch. */
        *input = (uint16_t)(INPUTS_OPENING + pair * 2 + (step < 0));
        input += (holes[a] >> heights[b] | holes[b] >> heights[a]) != 0;
    }
    for (int y = 0; y < NETWORK_LAYERS; y++, cube_counts >>= 4, hole_counts >>= 4) {
        int hole_count = (int)(hole_counts & 15);
        int state = hole_count ? NETWORK_COLUMNS + int_min(hole_count, 3) : (int)(cube_counts & 15);
        *input++ = (uint16_t)(INPUTS_LAYER + y * NETWORK_LAYER_STATES + state);
    }
    *input = NETWORK_INPUTS;
}

#include "well/bot/network_inputs.h"

enum { CENTRE = 4 };

/* The two columns of each pair. */
static const uint8_t PAIRS[SIGN_PAIRS][2] = {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {6, 7}, {7, 8},
                                             {0, 3}, {3, 6}, {1, 4}, {4, 7}, {2, 5}, {5, 8}};

/* The top layers of each column, turned and mirrored so that the highest corner comes first, and
 * the higher side beside it second. Eight stacks then share what is learned of one. */
static void read_tops(LayerMask tops[SIGN_COLUMNS], const Stack *stack)
{
    const LayerMask *columns = stack->columns;
    LayerMask best = 0;
    int corner = 0;
    int along = 1;
    int across = SIGN_SIDE;
    for (int i = 0; i < 4; i++) {
        int x = i & 1 ? -1 : 1;
        int z = i & 2 ? -SIGN_SIDE : SIGN_SIDE;
        int at = CENTRE - x - z;
        LayerMask weight = 2 * columns[at] + columns[at + x] + columns[at + z];
        if (weight < best) continue;
        best = weight;
        corner = at;
        along = columns[at + x] >= columns[at + z] ? x : z;
        across = x + z - along;
    }
    for (int z = 0; z < SIGN_SIDE; z++) {
        for (int x = 0; x < SIGN_SIDE; x++) {
            uint64_t column = columns[corner + x * along + z * across];
            *tops++ =
                (LayerMask)((column << SIGN_LAYERS | bits_below(SIGN_LAYERS)) >> stack->height);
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

void network_inputs_read(NetworkInputs *inputs, const Stack *stack)
{
    LayerMask tops[SIGN_COLUMNS];
    read_tops(tops, stack);
    uint16_t *sign = inputs->at;
    *sign++ = (uint16_t)(SIGNS_ROOM + int_min(stack_room(stack), SIGN_MAX_ROOM));

    int heights[SIGN_COLUMNS];
    LayerMask holes[SIGN_COLUMNS];
    uint32_t cube_counts = 0;
    uint32_t hole_counts = 0;
    for (int i = 0; i < SIGN_COLUMNS; i++) {
        heights[i] = bits_length(tops[i]);
        holes[i] = bits_below(heights[i]) & ~tops[i];
        cube_counts += spread(tops[i]);
        hole_counts += spread(holes[i]);
        *sign++ = (uint16_t)(SIGNS_HEIGHT + i * (SIGN_LAYERS + 1) + heights[i]);
        for (LayerMask left = holes[i]; left; left &= left - 1)
            *sign++ = (uint16_t)(SIGNS_HOLE + i * (SIGN_LAYERS - 1) + bits_lowest(left));
    }
    for (int pair = 0; pair < SIGN_PAIRS; pair++) {
        int a = PAIRS[pair][0];
        int b = PAIRS[pair][1];
        int step = int_clamp(heights[a] - heights[b], -SIGN_MAX_STEP, SIGN_MAX_STEP);
        *sign++ = (uint16_t)(SIGNS_STEP + pair * (2 * SIGN_MAX_STEP + 1) + SIGN_MAX_STEP + step);
        /* Written always and kept sometimes, which is quicker than a branch. */
        *sign = (uint16_t)(SIGNS_OPENING + pair * 2 + (step < 0));
        sign += (holes[a] >> heights[b] | holes[b] >> heights[a]) != 0;
    }
    for (int y = 0; y < SIGN_LAYERS; y++, cube_counts >>= 4, hole_counts >>= 4) {
        int hole_count = (int)(hole_counts & 15);
        int state = hole_count ? SIGN_COLUMNS + int_min(hole_count, 3) : (int)(cube_counts & 15);
        *sign++ = (uint16_t)(SIGNS_LAYER + y * SIGN_LAYER_STATES + state);
    }
    *sign = SIGN_COUNT;
}

#include "well/bot/search/bitboard.h"

void bitboard_from_grid(Bitboard *stack, const Grid *grid)
{
    stack->size = grid->size;
    stack->height = 0;
    for (int i = 0; i < bitboard_area(stack); i++) stack->columns[i] = 0;
    for (int y = 0; y < int_min(grid->size.y + MAX_CUBES, GRID_LAYERS); y++) {
        for (int z = 0; z < grid->size.z; z++) {
            if (!grid->rows[y][z]) continue;
            stack->height = y + 1;
            for (int x = 0; x < grid->size.x; x++)
                stack->columns[z * grid->size.x + x] |= (LayerMask)(grid->rows[y][z] >> x & 1) << y;
        }
    }
}

int bitboard_place(Bitboard *after, const Bitboard *before, const Body *body, PackedPose pose)
{
    int area = bitboard_area(before);
    after->size = before->size;
    for (int i = 0; i < area; i++) after->columns[i] = before->columns[i];

    const Rotation *rotation = &body->rotations[pose.rotation];
    LayerMask *corner = &after->columns[pose.z * before->size.x + pose.x];
    for (int i = 0; i < body->cube_count; i++)
        corner[rotation->columns[i]] |= (LayerMask)1 << (pose.y + rotation->cubes[i].y);

    LayerMask full = ~(LayerMask)0;
    LayerMask any = 0;
    for (int i = 0; i < area; i++) {
        full &= after->columns[i];
        any |= after->columns[i];
    }
    after->height = bits_length(any);
    int cleared = 0;
    for (; full; after->height--, cleared++) {
        LayerMask below = bits_below(bits_length(full) - 1);
        full &= below;
        for (int i = 0; i < area; i++)
            after->columns[i] = (after->columns[i] & below) | (after->columns[i] >> 1 & ~below);
    }
    return cleared;
}

int bitboard_count_holes(const Bitboard *stack)
{
    int holes = 0;
    for (int i = 0; i < bitboard_area(stack); i++) {
        LayerMask covered = bits_below(bits_length(stack->columns[i])) & ~stack->columns[i];
        if (covered) holes += layer_mask_count(covered);
    }
    return holes;
}

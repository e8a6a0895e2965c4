#include "well/bot/stack.h"

void stack_from_grid(Stack *stack, const Grid *grid)
{
    stack->size = grid->size;
    stack->height = 0;
    for (int i = 0; i < stack_area(stack); i++) stack->columns[i] = 0;
    for (int y = 0; y < int_min(grid->size.y + MAX_CUBES, GRID_LAYERS); y++) {
        for (int z = 0; z < grid->size.z; z++) {
            if (!grid->rows[y][z]) continue;
            stack->height = y + 1;
            for (int x = 0; x < grid->size.x; x++)
                stack->columns[z * grid->size.x + x] |= (LayerMask)(grid->rows[y][z] >> x & 1) << y;
        }
    }
}

void stack_place(Stack *after, const Stack *before, const Body *body, Spot spot)
{
    int area = stack_area(before);
    after->size = before->size;
    for (int i = 0; i < area; i++) after->columns[i] = before->columns[i];

    const Facing *facing = &body->facings[spot.facing];
    LayerMask *corner = &after->columns[spot.z * before->size.x + spot.x];
    for (int i = 0; i < body->cube_count; i++)
        corner[facing->columns[i]] |= (LayerMask)1 << (spot.y + facing->cubes[i].y);

    LayerMask full = ~(LayerMask)0;
    LayerMask any = 0;
    for (int i = 0; i < area; i++) {
        full &= after->columns[i];
        any |= after->columns[i];
    }
    after->height = bits_length(any);
    for (; full; after->height--) {
        LayerMask below = bits_below(bits_length(full) - 1);
        full &= below;
        for (int i = 0; i < area; i++)
            after->columns[i] = (after->columns[i] & below) | (after->columns[i] >> 1 & ~below);
    }
}

/* The settled cubes with one bit mask per column, the form that search and evaluation use. */
#pragma once

#include "well/bot/bits.h"
#include "well/bot/body.h"

typedef struct {
    Cell size;
    int height;                  /* one more than the highest cube's y */
    LayerMask columns[MAX_AREA]; /* at z * width + x */
} Bitboard;

void bitboard_from_grid(Bitboard *stack, const Grid *grid);

/* `after` becomes the stack with the body locked at the pose and full layers cleared. */
void bitboard_place(Bitboard *after, const Bitboard *before, const Body *body, PackedPose pose);

static inline int bitboard_area(const Bitboard *stack)
{
    return stack->size.x * stack->size.z;
}

/* Free layers under the rim. The game is lost when this is negative. */
static inline int bitboard_room(const Bitboard *stack)
{
    return stack->size.y - stack->height;
}

/* The settled cubes with one bit mask per column, the form that search and evaluation use. */
#pragma once

#include "well/bot/search/bits.h"
#include "well/bot/search/body.h"

typedef struct {
    Cell size;
    int height;                  /* one more than the highest cube's y */
    LayerMask columns[MAX_AREA]; /* at z * width + x */
} Bitboard;

void bitboard_from_grid(Bitboard *stack, const Grid *grid);

/* `after` becomes the stack with the body locked at the pose and full layers cleared. Returns the
 * number of those layers. */
int bitboard_place(Bitboard *after, const Bitboard *before, const Body *body, PackedPose pose);

/* Free cells that lie under a cube. */
int bitboard_count_holes(const Bitboard *stack);

static inline int bitboard_area(const Bitboard *stack)
{
    return stack->size.x * stack->size.z;
}

/* Free layers under the rim. The game is lost when this is negative. */
static inline int bitboard_room(const Bitboard *stack)
{
    return stack->size.y - stack->height;
}

enum { MAX_NEIGHBOURS = 4 };

/* Lists the columns beside one, and returns how many there are. */
static inline int bitboard_neighbours(const Bitboard *stack, int x, int z,
                                      int neighbours[MAX_NEIGHBOURS])
{
    Cell size = stack->size;
    int column = z * size.x + x;
    int count = 0;
    if (x > 0) neighbours[count++] = column - 1;
    if (x + 1 < size.x) neighbours[count++] = column + 1;
    if (z > 0) neighbours[count++] = column - size.x;
    if (z + 1 < size.z) neighbours[count++] = column + size.x;
    return count;
}

/* The settled cubes as columns of bits, which is how the search and the judges read them. */
#pragma once

#include "well/bot/bits.h"
#include "well/bot/body.h"

typedef struct {
    Cell size;
    int height;                  /* one more than the highest cube's y */
    LayerMask columns[MAX_AREA]; /* at z * width + x */
} Stack;

void stack_from_grid(Stack *stack, const Grid *grid);

/* `after` becomes the stack with the body locked at the spot and full layers cleared. */
void stack_place(Stack *after, const Stack *before, const Body *body, Spot spot);

static inline int stack_area(const Stack *stack)
{
    return stack->size.x * stack->size.z;
}

/* Free layers under the rim. The game is lost when this is negative. */
static inline int stack_room(const Stack *stack)
{
    return stack->size.y - stack->height;
}

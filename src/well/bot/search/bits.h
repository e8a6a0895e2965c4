/* Bit tricks on a LayerMask, where bit y stands for layer y. */
#pragma once

#include "well/grid.h"

/* One more than the highest layer; 0 for none. */
static inline int bits_length(LayerMask bits)
{
    return 63 - __builtin_clzll((uint64_t)bits << 1 | 1);
}

/* The lowest layer. The mask must not be empty. */
static inline int bits_lowest(LayerMask bits)
{
    return bits_length(bits & (0U - bits)) - 1;
}

/* The layers under y, which is less than GRID_LAYERS. */
static inline LayerMask bits_below(int y)
{
    return ((LayerMask)1 << y) - 1;
}

/* Shifts the layers up, or down if `rise` is negative. */
static inline LayerMask bits_raised(LayerMask bits, int rise)
{
    return (LayerMask)((uint64_t)bits << 16 >> (16 - rise));
}

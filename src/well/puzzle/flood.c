#include "well/puzzle/flood.h"

/* Given reached heights in one column, returns the heights that they lead to in its neighbour. */
typedef LayerMask FloodStep(LayerMask heights, LayerMask here, LayerMask there, int rim);

static LayerMask fill_down(LayerMask heights, LayerMask column)
{
    for (LayerMask more = heights; more; heights |= more) more = more >> 1 & ~column;
    return heights;
}

LayerMask column_fall(LayerMask heights, LayerMask column)
{
    return fill_down(heights, column) & (column << 1 | 1);
}

static inline void flood(Region *region, const Bitboard *stack, FloodStep *cross)
{
    int width = stack->size.x;
    int area = bitboard_area(stack);
    LayerMask done[MAX_AREA];
    for (int i = 0; i < area; i++) done[i] = 0;
    for (bool again = true; again;) {
        again = false;
        for (int i = 0, x = 0; i < area; i++, x = x + 1 == width ? 0 : x + 1) {
            LayerMask fresh = region->columns[i] & ~done[i];
            if (!fresh) continue;
            done[i] |= fresh;
            again = true;
            const int sides[] = {x > 0 ? i - 1 : -1, x + 1 < width ? i + 1 : -1, i - width,
                                 i + width};
            for (const int *side = sides; side < sides + 4; side++)
                if (*side >= 0 && *side < area)
                    region->columns[*side] |=
                        cross(fresh, stack->columns[i], stack->columns[*side], stack->size.y);
        }
    }
}

static LayerMask climber_moves(LayerMask heights, LayerMask here, LayerMask there, int rim)
{
    LayerMask climbed = (heights & there) << 1 & ~here & ~there & bits_below(rim);
    return climbed | column_fall(heights & ~there, there);
}

void flood_walks(Region *climber_cells, const Bitboard *stack)
{
    flood(climber_cells, stack, climber_moves);
}

static LayerMask air_moves(LayerMask heights, LayerMask here, LayerMask there, int rim)
{
    (void)here;
    LayerMask open = ~there & bits_below(rim + 1);
    heights &= open;
    return fill_down(heights, there) | (open & ~(open + heights)); /* the carry fills upward */
}

void flood_air(Region *air, const Bitboard *stack)
{
    for (int i = 0; i < bitboard_area(stack); i++)
        air->columns[i] =
            bits_below(stack->size.y + 1) & ~bits_below(bits_length(stack->columns[i]));
    flood(air, stack, air_moves);
}

/* Floods over columns of bits. */
#pragma once

#include "well/puzzle/position.h"

/* Where figures at those free heights of a column come to rest. */
LayerMask column_fall(LayerMask heights, LayerMask column);

/* Adds every cell that a climber can walk to from one of these: climber_step, for all at once. */
void flood_walks(Region *climber_cells, const Bitboard *stack);

/* The empty cells that are joined by faces to the open air. No piece can get to any other. */
void flood_air(Region *air, const Bitboard *stack);

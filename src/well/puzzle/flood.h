/* Flood fills over a Bitboard, for the solver. */
#pragma once

#include "well/puzzle/position.h"

/* The heights at which actors come to rest, if released at these empty heights of a column. */
LayerMask column_fall(LayerMask heights, LayerMask column);

/* Adds every cell that the climber can walk to from those given, by the rules of climber_step. */
void flood_walks(Region *climber_cells, const Bitboard *stack);

/* Finds the empty cells connected by faces to the open air. No piece can reach any other cell. */
void flood_air(Region *air, const Bitboard *stack);

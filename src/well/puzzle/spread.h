/* Floods over columns of bits. */
#pragma once

#include "well/puzzle/position.h"

/* Where figures at those free heights of a column come to rest. */
LayerMask spread_fall(LayerMask heights, LayerMask column);

/* Adds every cell that a climber can walk to from one of these: climber_step, for all at once. */
void spread_walks(Region *stands, const Stack *stack);

/* The empty cells that are joined by faces to the open air. No piece can get to any other. */
void spread_air(Region *air, const Stack *stack);

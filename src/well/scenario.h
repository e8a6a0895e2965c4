/* The part of Rules that describes a puzzle: what is in the well at the start, and the list of
 * pieces. Any other game has at most `cubes`, which are then its starting rubble. */
#pragma once

#include "well/grid.h"
#include "well/shape.h"

enum { MAX_LISTED_PIECES = 16 };

typedef struct {
    int piece_count;
    Shape pieces[MAX_LISTED_PIECES];
    CellBitmap cubes;
    CellBitmap target;  /* if the goal has a target */
    Cell climber, flag; /* if the goal has a climber */
} Scenario;

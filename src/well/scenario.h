/* A puzzle's part of the Rules: what stands in the well at the start, and the pieces that come.
 * It is all zeros in any other game. */
#pragma once

#include "well/grid.h"
#include "well/shape.h"

enum { MAX_LISTED_PIECES = 16 };

/* Cells below the rim, a bit each: under half a Grid's size, as Rules are copied often. */
typedef struct {
    uint8_t bits[MAX_SIDE * MAX_SIDE * MAX_HEIGHT / 8];
} CellBitmap;

void cell_bitmap_add(CellBitmap *bitmap, Cell well, Cell cell);
Grid cell_bitmap_grid(const CellBitmap *bitmap, Cell well);

typedef struct {
    int piece_count;
    Shape pieces[MAX_LISTED_PIECES];
    CellBitmap cubes;
    CellBitmap target;  /* with GOAL_BUILD */
    Cell climber, flag; /* with GOAL_FLAG */
} Scenario;

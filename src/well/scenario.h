/* The part of Rules that describes a puzzle: what is in the well at the start, and the list of
 * pieces. Any other game has at most `cubes`, which are then its starting rubble. */
#pragma once

#include "well/grid.h"
#include "well/shape.h"

enum { MAX_LISTED_PIECES = 16 };

/* One bit per cell below the rim. It is under half the size of a Grid, which matters because Rules
 * are copied often. */
typedef struct {
    uint8_t bits[MAX_SIDE * MAX_SIDE * MAX_HEIGHT / 8];
} CellBitmap;

void cell_bitmap_add(CellBitmap *bitmap, Cell well, Cell cell);
Grid cell_bitmap_grid(const CellBitmap *bitmap, Cell well);

typedef struct {
    int piece_count;
    Shape pieces[MAX_LISTED_PIECES];
    CellBitmap cubes;
    CellBitmap target;  /* if the goal has a target */
    Cell climber, flag; /* if the goal has a climber */
} Scenario;

/* The grid store: which cells of the well hold a settled cube. */
#pragma once

#include "well/cell.h"

#include <stddef.h>

enum {
    MIN_SIDE = 3,
    MAX_SIDE = 10,
    MIN_HEIGHT = 4,
    MAX_HEIGHT = 24,
    GRID_LAYERS = 32, /* the tallest well, and room for a piece that locks above its rim */
    LID_LAYER = GRID_LAYERS - 1,
};

/* Bit y stands for layer y. */
typedef uint32_t LayerMask;

typedef struct {
    Cell size;                            /* width, height of the rim, depth */
    uint16_t rows[GRID_LAYERS][MAX_SIDE]; /* bit x of rows[y][z] */
} Grid;

Grid grid_empty(Cell size);

/* Whether the cell is between the walls and above the floor. The walls have no top. */
static inline bool grid_inside(const Grid *grid, Cell c)
{
    return c.x >= 0 && c.x < grid->size.x && c.z >= 0 && c.z < grid->size.z && c.y >= 0;
}

/* Whether the cell holds a settled cube. Safe for any cell, even outside the well. */
static inline bool grid_filled(const Grid *grid, Cell c)
{
    return grid_inside(grid, c) && c.y < GRID_LAYERS && (grid->rows[c.y][c.z] >> c.x & 1);
}

/* Whether the cells, moved by the offset, are all inside and empty. */
bool grid_fits(const Grid *grid, const Cells *cells, Cell offset);

/* How far the cells can fall. */
int grid_drop_distance(const Grid *grid, const Cells *cells);

void grid_fill(Grid *grid, Cell cell);
void grid_place(Grid *grid, const Cells *cells);

LayerMask grid_full_layers(const Grid *grid);

/* Removes the layers. Those above move down unchanged. */
void grid_remove_layers(Grid *grid, LayerMask layers);

/* For any array of GRID_LAYERS layers, such as those of a Grid or a PaintGrid. Raising lifts
 * everything by one layer, and leaves the lowest empty. */
void layers_remove(void *array, size_t layer_size, LayerMask layers);
void layers_raise(void *array, size_t layer_size);

/* One more than the highest cube's y; 0 when the well is empty. */
int grid_stack_height(const Grid *grid);

/* The empty cells that have a cube somewhere above them, as a grid of their own. */
Grid grid_holes(const Grid *grid);

/* The holes that locking these cells would add, at their heights before any clear. */
Grid grid_buried(const Grid *grid, const Cells *cells);

int grid_count_cubes(const Grid *grid);
int grid_count_shared(const Grid *a, const Grid *b);
int layer_mask_count(LayerMask bits);

/* One bit per cell below the rim. It is under half the size of a Grid, which matters because Rules
 * are copied often. */
typedef struct {
    uint8_t bits[MAX_SIDE * MAX_SIDE * MAX_HEIGHT / 8];
} CellBitmap;

void cell_bitmap_add(CellBitmap *bitmap, Cell well, Cell cell);
Grid cell_bitmap_grid(const CellBitmap *bitmap, Cell well);

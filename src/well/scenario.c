#include "well/scenario.h"

static int bit_of(Cell well, Cell cell)
{
    return (cell.y * well.z + cell.z) * well.x + cell.x;
}

void cell_bitmap_add(CellBitmap *bitmap, Cell well, Cell cell)
{
    int bit = bit_of(well, cell);
    bitmap->bits[bit / 8] |= (uint8_t)(1 << bit % 8);
}

Grid cell_bitmap_grid(const CellBitmap *bitmap, Cell well)
{
    Grid grid = grid_empty(well);
    for (int bit = 0; bit < well.x * well.y * well.z; bit++)
        if (bitmap->bits[bit / 8] >> bit % 8 & 1)
            grid_fill(&grid, (Cell){bit % well.x, bit / (well.x * well.z), bit / well.x % well.z});
    return grid;
}

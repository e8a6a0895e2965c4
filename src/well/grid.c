#include "well/grid.h"

#include <assert.h>
#include <string.h>

int layer_mask_count(LayerMask bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

Grid grid_empty(Cell size)
{
    assert(size.x <= MAX_SIDE && size.z <= MAX_SIDE && size.y <= MAX_HEIGHT);
    return (Grid){.size = size};
}

bool grid_fits(const Grid *grid, const Cells *cells, Cell offset)
{
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cell_add(cells->at[i], offset);
        if (!grid_inside(grid, cell) || grid_filled(grid, cell)) return false;
    }
    return true;
}

int grid_drop_distance(const Grid *grid, const Cells *cells)
{
    int distance = 0;
    while (grid_fits(grid, cells, (Cell){0, -distance - 1, 0})) distance++;
    return distance;
}

void grid_fill(Grid *grid, Cell cell)
{
    assert(grid_inside(grid, cell) && cell.y < GRID_LAYERS);
    grid->rows[cell.y][cell.z] |= (uint16_t)(1U << cell.x);
}

void grid_place(Grid *grid, const Cells *cells)
{
    for (int i = 0; i < cells->count; i++) grid_fill(grid, cells->at[i]);
}

LayerMask grid_full_layers(const Grid *grid)
{
    unsigned full_row = (1U << grid->size.x) - 1;
    LayerMask layers = 0;
    for (int y = 0; y < GRID_LAYERS; y++) {
        unsigned common = full_row;
        for (int z = 0; z < grid->size.z; z++) common &= grid->rows[y][z];
        if (common == full_row) layers |= (LayerMask)1 << y;
    }
    return layers;
}

void layers_remove(void *array, size_t layer_size, LayerMask layers)
{
    char *bytes = array;
    size_t kept = 0;
    for (size_t y = 0; y < GRID_LAYERS; y++)
        if (!(layers >> y & 1))
            memmove(bytes + kept++ * layer_size, bytes + y * layer_size, layer_size);
    memset(bytes + kept * layer_size, 0, (GRID_LAYERS - kept) * layer_size);
}

void layers_raise(void *array, size_t layer_size)
{
    memmove((char *)array + layer_size, array, (GRID_LAYERS - 1) * layer_size);
    memset(array, 0, layer_size);
}

void grid_remove_layers(Grid *grid, LayerMask layers)
{
    layers_remove(grid->rows, sizeof *grid->rows, layers);
}

int grid_stack_height(const Grid *grid)
{
    for (int y = GRID_LAYERS - 1; y >= 0; y--)
        for (int z = 0; z < grid->size.z; z++)
            if (grid->rows[y][z]) return y + 1;
    return 0;
}

Grid grid_holes(const Grid *grid)
{
    Grid holes = grid_empty(grid->size);
    for (int z = 0; z < grid->size.z; z++) {
        unsigned covered = 0;
        for (int y = GRID_LAYERS - 1; y >= 0; y--) {
            holes.rows[y][z] = (uint16_t)(covered & ~(unsigned)grid->rows[y][z]);
            covered |= grid->rows[y][z];
        }
    }
    return holes;
}

Grid grid_buried(const Grid *grid, const Cells *cells)
{
    Grid after = *grid;
    grid_place(&after, cells);
    LayerMask full = grid_full_layers(&after);
    for (int y = 0; y < GRID_LAYERS; y++)
        if (full >> y & 1) memset(after.rows[y], 0, sizeof after.rows[y]);
    Grid old = grid_holes(grid);
    Grid buried = grid_holes(&after);
    for (int y = 0; y < GRID_LAYERS; y++)
        for (int z = 0; z < grid->size.z; z++)
            buried.rows[y][z] &= full >> y & 1 ? 0 : (uint16_t)~old.rows[y][z];
    return buried;
}

int grid_count_cubes(const Grid *grid)
{
    return grid_count_shared(grid, grid);
}

int grid_count_shared(const Grid *a, const Grid *b)
{
    int count = 0;
    for (int y = 0; y < GRID_LAYERS; y++)
        for (int z = 0; z < a->size.z; z++)
            count += layer_mask_count(a->rows[y][z] & b->rows[y][z]);
    return count;
}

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

#include "well/cell.h"

Box cells_box(const Cells *cells)
{
    Box box = {cells->at[0], cells->at[0]};
    for (int i = 1; i < cells->count; i++) {
        Cell c = cells->at[i];
        box.min = (Cell){int_min(box.min.x, c.x), int_min(box.min.y, c.y), int_min(box.min.z, c.z)};
        box.max = (Cell){int_max(box.max.x, c.x), int_max(box.max.y, c.y), int_max(box.max.z, c.z)};
    }
    return box;
}

Cells cells_shifted(const Cells *cells, Cell offset)
{
    Cells shifted = *cells;
    for (int i = 0; i < cells->count; i++) shifted.at[i] = cell_add(cells->at[i], offset);
    return shifted;
}

bool cells_contain(const Cells *cells, Cell cell)
{
    for (int i = 0; i < cells->count; i++)
        if (cell_equal(cells->at[i], cell)) return true;
    return false;
}

bool cells_equal(const Cells *a, const Cells *b)
{
    for (int i = 0; i < a->count; i++)
        if (!cells_contain(b, a->at[i])) return false;
    return a->count == b->count;
}

bool cells_touch(const Cells *a, const Cells *b)
{
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            Cell gap = cell_sub(a->at[i], b->at[j]);
            if (cell_dot(gap, gap) <= 1) return true;
        }
    }
    return false;
}

Cell box_size(Box box)
{
    return cell_add(cell_sub(box.max, box.min), (Cell){1, 1, 1});
}

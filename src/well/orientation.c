#include "well/orientation.h"

#include <assert.h>

Cell cell_turned(Cell v, Cell axis)
{
    return cell_add(cell_scale(axis, cell_dot(axis, v)), cell_cross(axis, v));
}

Orientation orientation_turned(const Orientation *matrix, Cell axis)
{
    return (Orientation){cell_turned(matrix->x, axis), cell_turned(matrix->y, axis),
                         cell_turned(matrix->z, axis)};
}

/* Directions are numbered +x -x +y -y +z -z. */
static int direction_index(Cell unit)
{
    return (unit.x ? 0 : unit.y ? 2 : 4) + (unit.x + unit.y + unit.z < 0);
}

static Cell direction_from_index(int index)
{
    int sign = index % 2 ? -1 : 1;
    return cell_scale((Cell){index / 2 == 0, index / 2 == 1, index / 2 == 2}, sign);
}

/* Six places for the x axis leave four for y, counted on from the next axis; z follows. */
int orientation_index(const Orientation *matrix)
{
    int x = direction_index(matrix->x);
    int next_axis = x / 2 * 2 + 2;
    return x * 4 + (direction_index(matrix->y) - next_axis + 6) % 6;
}

Orientation orientation_from_index(int index)
{
    assert(index >= 0 && index < ORIENTATION_COUNT);
    int next_axis = index / 8 * 2 + 2;
    Cell x = direction_from_index(index / 4);
    Cell y = direction_from_index((next_axis + index % 4) % 6);
    return (Orientation){x, y, cell_cross(x, y)};
}

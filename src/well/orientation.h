/* The 24 ways to turn a cube, as integer rotation matrices. */
#pragma once

#include "well/cell.h"

enum { ORIENTATION_COUNT = 24 };

/* A matrix by its columns: where the piece's own x, y and z axes point in the world. */
typedef struct {
    Cell x, y, z;
} Orientation;

#define ORIENTATION_IDENTITY ((Orientation){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

static inline Cell orientation_apply(const Orientation *matrix, Cell v)
{
    return cell_add(cell_add(cell_scale(matrix->x, v.x), cell_scale(matrix->y, v.y)),
                    cell_scale(matrix->z, v.z));
}

/* A quarter turn about a unit world axis, by the right-hand rule. */
Cell cell_turned(Cell v, Cell axis);
Orientation orientation_turned(const Orientation *matrix, Cell axis);

/* Numbers the orientations from 0 to 23. The identity is 0. */
int orientation_index(const Orientation *matrix);
Orientation orientation_from_index(int index);

/* The one place where cells become world space. A cell is a unit cube, and the well's floor has
 * a corner at the origin. */
#pragma once

#include "well/orientation.h"

#include <cglm/struct.h>

static inline vec3s v3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* point + direction * distance */
static inline vec3s v3_along(vec3s point, vec3s direction, float distance)
{
    return glms_vec3_add(point, glms_vec3_scale(direction, distance));
}

/* A direction or a size. As a position, it is the cell's lowest corner. */
static inline vec3s space_vector(Cell cell)
{
    return v3((float)cell.x, (float)cell.y, (float)cell.z);
}

/* A point in doubled coordinates, such as a pivot. */
static inline vec3s space_doubled(Cell doubled)
{
    return v3_along(v3(0.5F, 0.5F, 0.5F), space_vector(doubled), 0.5F);
}

static inline vec3s space_centre(Cell cell)
{
    return space_doubled(cell_scale(cell, 2));
}

static inline vec3s space_middle(const Cells *cells)
{
    Box box = cells_box(cells);
    return space_doubled(cell_add(box.min, box.max));
}

static inline versors space_rotation(const Orientation *orientation)
{
    mat3s matrix = {.col = {space_vector(orientation->x), space_vector(orientation->y),
                            space_vector(orientation->z)}};
    return glms_mat3_quat(matrix);
}

/* How far `value` has come from `from` to `to`, between 0 and 1. */
static inline float progress(float value, float from, float to)
{
    return glm_clamp_zo((value - from) / (to - from));
}

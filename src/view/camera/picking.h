/* What lies under a place on the screen, and the cells along a line. */
#pragma once

#include "view/camera/projection.h"
#include "well/grid.h"

/* Steps from cell to cell along the line `from` + t × `way`. */
typedef struct {
    Cell cell;
    float t; /* at which the line came into `cell` */
    vec3s way, next;
} CellWalk;

CellWalk cell_walk_begin(vec3s from, vec3s way);
void cell_walk_step(CellWalk *walk);

/* Follows the line of sight into a box that stands on the origin, until it meets one of the
 * `cubes`, which may be NULL, or the floor or a far wall. It gives a point just before that; for a
 * cube on the outside of the box, a point in the cube. Returns false if it misses the box. */
bool pick_point(const Projection *projection, Point place, vec3s box, const Grid *cubes,
                vec3s *point);

static inline Cell cell_at_point(vec3s point)
{
    return (Cell){(int)floorf(point.x), (int)floorf(point.y), (int)floorf(point.z)};
}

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

/* Casts a ray through `place` into a box with a corner at the origin. It stops at the floor, a far
 * wall or one of `cubes`, which may be NULL, and gives a point just before the hit. For a cube on
 * the outside of the box, the point is inside the cube. Returns false if the ray misses the box. */
bool pick_point(const Projection *projection, Point place, vec3s box, const Grid *cubes,
                vec3s *point);

static inline Cell cell_at_point(vec3s point)
{
    return (Cell){(int)floorf(point.x), (int)floorf(point.y), (int)floorf(point.z)};
}

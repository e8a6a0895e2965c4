#include "view/camera/picking.h"

#include <float.h>

static const float HAIR = 1e-3F; /* of a cell */

CellWalk cell_walk_begin(vec3s from, vec3s way)
{
    CellWalk walk = {cell_at_point(from), .way = way};
    for (int i = 0; i < 3; i++) {
        float wall = floorf(from.raw[i]) + (float)(way.raw[i] > 0);
        walk.next.raw[i] = way.raw[i] != 0 ? (wall - from.raw[i]) / way.raw[i] : FLT_MAX;
    }
    return walk;
}

void cell_walk_step(CellWalk *walk)
{
    vec3s next = walk->next;
    int axis = next.x < next.y ? (next.x < next.z ? 0 : 2) : (next.y < next.z ? 1 : 2);
    int *const parts[] = {&walk->cell.x, &walk->cell.y, &walk->cell.z};
    *parts[axis] += walk->way.raw[axis] > 0 ? 1 : -1;
    walk->t = next.raw[axis];
    walk->next.raw[axis] += 1 / fabsf(walk->way.raw[axis]);
}

bool pick_point(const Projection *projection, Point place, vec3s box, const Grid *cubes,
                vec3s *point)
{
    vec3s eye = projection->eye;
    vec3s way = v3_along(glms_vec3_scale(projection->right, place.x - projection->centre_x),
                         projection->up, projection->centre_y - place.y);
    way = glms_vec3_normalize(v3_along(way, projection->back, -projection->focal));
    float enters = 0;
    float leaves = FLT_MAX;
    for (int i = 0; i < 3; i++) {
        float speed = copysignf(fmaxf(fabsf(way.raw[i]), 1e-9F), way.raw[i]);
        float near = -eye.raw[i] / speed;
        float far = (box.raw[i] - eye.raw[i]) / speed;
        enters = fmaxf(enters, fminf(near, far));
        leaves = fminf(leaves, fmaxf(near, far));
    }
    if (!(enters + 2 * HAIR < leaves)) return false;

    vec3s from = v3_along(eye, way, enters + HAIR);
    CellWalk walk = cell_walk_begin(from, way);
    float length = leaves - enters - HAIR;
    while (walk.t < length && !(cubes && walk.cell.y >= 0 && grid_filled(cubes, walk.cell)))
        cell_walk_step(&walk);
    *point = v3_along(from, way, fmaxf(fminf(walk.t, length) - HAIR, 0));
    for (int i = 0; i < 3; i++) point->raw[i] = glm_clamp(point->raw[i], 0, box.raw[i] - HAIR);
    return true;
}

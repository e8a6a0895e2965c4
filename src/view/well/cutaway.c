#include "view/well/cutaway.h"

#include <float.h>

/* Walks the line from cell to cell, until it leaves the stack. It spares cubes below `lowest`. */
static void cut_along(Grid *cut, const Grid *stack, int lowest, vec3s from, vec3s eye)
{
    vec3s way = glms_vec3_sub(eye, from);
    int cell[3];
    float next[3]; /* how far along the line each axis next changes cell */
    for (int i = 0; i < 3; i++) {
        cell[i] = (int)floorf(from.raw[i]);
        float wall = (float)(cell[i] + (way.raw[i] > 0));
        next[i] = way.raw[i] != 0 ? (wall - from.raw[i]) / way.raw[i] : FLT_MAX;
    }
    for (;;) {
        int axis = next[0] < next[1] ? (next[0] < next[2] ? 0 : 2) : (next[1] < next[2] ? 1 : 2);
        if (next[axis] > 1) return;
        cell[axis] += way.raw[axis] > 0 ? 1 : -1;
        next[axis] += 1 / fabsf(way.raw[axis]);
        Cell here = {cell[0], cell[1], cell[2]};
        if (!grid_inside(stack, here) || here.y >= GRID_LAYERS) return;
        if (here.y >= lowest && grid_filled(stack, here)) grid_fill(cut, here);
    }
}

/* Nothing may hide a cell's centre, or the middle of the face above or below it. A neighbour may
 * hide the rest, which shows how the piece will sit. A tower may not: the cell would seem to be on
 * it. */
void cutaway_add(Grid *cut, const Grid *stack, const Cells *cells, vec3s eye)
{
    const float middle = 0.2F, whole = 0.36F;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        vec3s centre = space_centre(*cell);
        vec3s face = v3_along(centre, GLMS_YUP, copysignf(0.48F, eye.y - centre.y));
        cut_along(cut, stack, 0, centre, eye);
        for (int i = 0; i < 4; i++) {
            vec3s out = v3(i & 1 ? 1 : -1, 0, i & 2 ? 1 : -1);
            cut_along(cut, stack, 0, v3_along(face, out, middle), eye);
            cut_along(cut, stack, cell->y + 2, v3_along(centre, out, whole), eye);
        }
    }
}

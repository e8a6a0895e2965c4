#include "view/well/cutaway.h"

#include "view/camera/picking.h"

/* Walks the line from cell to cell, until it leaves the stack. It spares cubes below `lowest`. */
static void cut_along(Grid *cut, const Grid *stack, int lowest, vec3s from, vec3s eye)
{
    CellWalk walk = cell_walk_begin(from, glms_vec3_sub(eye, from));
    for (cell_walk_step(&walk);
         walk.t <= 1 && grid_inside(stack, walk.cell) && walk.cell.y < GRID_LAYERS;
         cell_walk_step(&walk))
        if (walk.cell.y >= lowest && grid_filled(stack, walk.cell)) grid_fill(cut, walk.cell);
}

/* A covered cell shows only its sides, so the cubes that hide those are cut too. Cubes that the
 * piece will rest on are kept, or it would seem to float. */
static void cut_for_sides(Grid *cut, const Grid *stack, const Cells *cells, Cell cell, vec3s eye)
{
    if (!cells_contain(cells, cell_add(cell, CELL_UP))) return;
    vec3s way = glms_vec3_normalize(glms_vec3_sub(eye, space_centre(cell)));
    const Cell sides[] = {{way.x > 0 ? 1 : -1, 0, 0}, {0, 0, way.z > 0 ? 1 : -1}};
    for (int i = 0; i < 2; i++) {
        vec3s out = space_vector(sides[i]);
        vec3s low = v3_along(v3_along(space_centre(cell), out, 0.48F), GLMS_YUP, -0.2F);
        bool tucked = cells_contain(cells, cell_add(cell_add(cell, sides[i]), CELL_UP));
        if (glms_vec3_dot(way, out) > 0.3F && !tucked) cut_along(cut, stack, 0, low, eye);
    }
}

/* Cuts whatever hides a cell's centre, or the middle of its top or bottom face. Adjacent cubes may
 * hide the rest, since they show how the piece will sit. Taller stacks in front are cut, or the
 * cell would seem to stand on them. */
void cutaway_add(Grid *cut, const Grid *stack, const Cells *cells, vec3s eye)
{
    const float middle = 0.2F, whole = 0.3F;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        vec3s centre = space_centre(*cell);
        vec3s face = v3_along(centre, GLMS_YUP, copysignf(0.48F, eye.y - centre.y));
        cut_along(cut, stack, 0, centre, eye);
        cut_for_sides(cut, stack, cells, *cell, eye);
        for (int i = 0; i < 4; i++) {
            vec3s out = v3(i & 1 ? 1 : -1, 0, i & 2 ? 1 : -1);
            cut_along(cut, stack, 0, v3_along(face, out, middle), eye);
            cut_along(cut, stack, cell->y + 2, v3_along(centre, out, whole), eye);
        }
    }
}

#include "view/draw/polycube.h"

#include <float.h>
#include <string.h>

PolycubeModel polycube_of_cells(const Cells *cells)
{
    return (PolycubeModel){*cells, space_centre((Cell){0, 0, 0}), glms_quat_identity(), 1};
}

PolycubeModel polycube_of_shape(Shape shape, vec3s pivot, versors rotation)
{
    vec3s to_pivot = glms_quat_rotatev(rotation, space_vector(shape_pivot(shape)));
    return (PolycubeModel){*shape_cells(shape), v3_along(pivot, to_pivot, -0.5F), rotation, 1};
}

/* The length of the cells' projection onto an axis, and its middle. */
static float extent_along(const Cells *cells, vec3s axis, float *middle)
{
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int i = 0; i < cells->count; i++) {
        low = glm_min(low, glms_vec3_dot(space_vector(cells->at[i]), axis));
        high = glm_max(high, glms_vec3_dot(space_vector(cells->at[i]), axis));
    }
    *middle = (low + high) / 2;
    return high - low + (fabsf(axis.x) + fabsf(axis.y) + fabsf(axis.z)); /* plus one cube */
}

PolycubeModel polycube_miniature(const Cells *cells, const Projection *projection, Rect box,
                                 float cube)
{
    PolycubeModel model = polycube_of_cells(cells);
    float across = 0;
    float up = 0;
    model.scale = fminf(cube, fminf(box.w / extent_along(&model.cells, projection->right, &across),
                                    box.h / extent_along(&model.cells, projection->up, &up)));
    model.origin = glms_vec3_scale(projection->right, box.x + box.w / 2 - across * model.scale);
    model.origin = v3_along(model.origin, projection->up, -(box.y + box.h / 2) - up * model.scale);
    return model;
}

vec3s polycube_centre(const PolycubeModel *model, Cell cell)
{
    return v3_along(model->origin, glms_quat_rotatev(model->rotation, space_vector(cell)),
                    model->scale);
}

static Cube cube_of(const PolycubeModel *model, int index, Cube cube)
{
    const Cells *cells = &model->cells;
    for (int i = 0; i < cells->count && cube.size.x >= 1; i++) {
        Cell to = cell_sub(cells->at[i], cells->at[index]);
        if (cell_dot(to, to) <= 3) cube.neighbours |= NEIGHBOUR(to.x, to.y, to.z);
    }
    cube.centre = polycube_centre(model, cells->at[index]);
    cube.size = glms_vec3_scale(cube.size, model->scale);
    memcpy(cube.rotation, model->rotation.raw, sizeof cube.rotation);
    return cube;
}

Cube *polycube_add(Cube **list, const PolycubeModel *model, Cube look)
{
    for (int i = 0; i < model->cells.count; i++) arrput(*list, cube_of(model, i, look));
    return *list + arrlen(*list) - model->cells.count;
}

void polycube_draw(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                   Cube look)
{
    Cube far_first[MAX_CUBES];
    for (int i = 0; i < model->cells.count; i++) {
        Cube cube = cube_of(model, i, look);
        int place = i;
        for (; place > 0 && glms_vec3_dot(glms_vec3_sub(far_first[place - 1].centre, cube.centre),
                                          projection->back) > 0;
             place--)
            far_first[place] = far_first[place - 1];
        far_first[place] = cube;
    }
    for (int i = 0; i < model->cells.count; i++) canvas_cube(canvas, projection, &far_first[i]);
}

#include "view/draw/diorama.h"

Diorama diorama_new(Cell size, Rect box, float yaw, float pitch)
{
    Projection projection = projection_aimed(glm_rad(yaw), glm_rad(pitch));
    projection.parallel = true;
    vec3s extent = space_vector(size);
    float scale = fminf(box.w / glms_vec3_dot(extent, glms_vec3_abs(projection.right)),
                        box.h / (glms_vec3_dot(extent, glms_vec3_abs(projection.up)) + 0.3F));
    vec3s middle = v3_along(glms_vec3_scale(projection.right, box.x + box.w / 2), projection.up,
                            -(box.y + box.h / 2));
    return (Diorama){projection, v3_along(middle, extent, -0.5F * scale), scale};
}

Cube diorama_cube(const Diorama *diorama, Cell cell, Colour colour)
{
    Cube cube = cube_at(v3_along(diorama->origin, space_centre(cell), diorama->scale), colour);
    cube.size = glms_vec3_fill(diorama->scale);
    cube.edge = colour_faded(COLOUR_BLACK, 0.35F);
    return cube;
}

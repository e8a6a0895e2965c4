#include "view/board_geometry.h"

#include "view/camera.h"
#include "view/draw3d.h"

#include <stdlib.h>

void board_walls(Cell well, Wall walls[4])
{
    walls[0] = (Wall){{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, well.x};
    walls[1] = (Wall){{well.x, 0, 0}, {0, 0, 1}, {-1, 0, 0}, well.z};
    walls[2] = (Wall){{well.x, 0, well.z}, {-1, 0, 0}, {0, 0, -1}, well.x};
    walls[3] = (Wall){{0, 0, well.z}, {0, 0, -1}, {1, 0, 0}, well.z};
}

float board_light(const Projection *projection, vec3s normal)
{
    return 0.5F - 0.5F * glms_vec3_dot(normal, projection->right);
}

void board_plinth(Canvas *canvas, const Projection *projection, const Theme *theme, Cell well,
                  float pixel)
{
    Wall walls[4];
    board_walls(well, walls);
    for (const Wall *wall = walls; wall < walls + 4; wall++) {
        vec3s out = glms_vec3_negate(space_vector(wall->inward));
        vec3s along = space_vector(wall->along);
        vec3s corner =
            v3_along(space_vector(wall->corner), glms_vec3_sub(out, along), PLINTH_MARGIN);
        if (!projection_sees_front(projection, corner, out)) continue;
        float shade = glm_lerp(0.42F, 0.15F, board_light(projection, out));
        draw3d_face(canvas, projection, corner,
                    glms_vec3_scale(along, (float)wall->length + 2 * PLINTH_MARGIN),
                    v3(0, -PLINTH_HEIGHT, 0), colour_mix(theme->plinth, COLOUR_BLACK, shade));
    }
    vec3s size = glms_vec3_adds(space_vector(well), 2 * PLINTH_MARGIN);
    vec3s corner = v3(-PLINTH_MARGIN, 0, -PLINTH_MARGIN);
    draw3d_face(canvas, projection, corner, v3(size.x, 0, 0), v3(0, 0, size.z), theme->plinth);
    draw3d_frame(canvas, projection, corner, v3(size.x, 0, 0), v3(0, 0, size.z), pixel,
                 colour_mix(theme->plinth, theme->grid, 0.3F));
}

void board_grid(Canvas *canvas, const Projection *projection, vec3s corner, Cell a, Cell b,
                float width, Colour colour)
{
    for (int side = 0; side < 2; side++) {
        Cell across = side ? a : b;
        int cells = abs(across.x + across.y + across.z);
        for (int i = 0; i <= cells; i++) {
            vec3s from = v3_along(corner, space_vector(across), (float)i / (float)cells);
            draw3d_line(canvas, projection, from, glms_vec3_add(from, space_vector(side ? b : a)),
                        width, colour);
        }
    }
}

void board_order(int *order, int count, float eye)
{
    for (int low = 0, high = count - 1, i = 0; i < count; i++)
        order[i] = eye - ((float)low + 0.5F) > (float)high + 0.5F - eye ? low++ : high--;
}

/* What a puzzle adds to the well: the shape to build, the flag, and the climber. */
#include "view/draw3d.h"
#include "view/polycube.h"
#include "view/well/draw.h"

#include <string.h>

/* The part of the target that is still empty, as one glass body. */
void draw_target(const WellDrawContext *context)
{
    const Game *game = context->game;
    Canvas *canvas = &context->lists->live;
    Cell well = game->rules.well;
    int order[3][GRID_LAYERS];
    board_order(order[0], well.x, context->projection.eye.x);
    board_order(order[1], well.y, context->projection.eye.y);
    board_order(order[2], well.z, context->projection.eye.z);

    canvas->through = 0.3F;
    for (int i = 0; i < well.x * well.y * well.z; i++) {
        Cell cell = {order[0][i % well.x], order[1][i / (well.x * well.z)],
                     order[2][i / well.x % well.z]};
        if (!grid_filled(&context->target, cell) || grid_filled(&game->grid, cell)) continue;
        for (int face = 0; face < 6; face++) {
            Cell normal =
                cell_scale((Cell){face / 2 == 0, face / 2 == 1, face / 2 == 2}, face % 2 ? -1 : 1);
            vec3s out = space_vector(normal);
            vec3s middle = v3_along(space_centre(cell), out, 0.5F);
            if (grid_filled(&context->target, cell_add(cell, normal)) ||
                !projection_sees_front(&context->projection, middle, out))
                continue;
            vec3s a = v3(out.z, out.x, out.y);
            vec3s b = glms_vec3_cross(out, a);
            vec3s corner = v3_along(v3_along(middle, a, -0.5F), b, -0.5F);
            draw3d_face(canvas, &context->projection, corner, a, b,
                        colour_faded(context->theme->target, 0.1F + 0.12F * fabsf(out.y)));
            draw3d_frame(canvas, &context->projection, corner, a, b, 1.2F * context->pixel,
                         colour_faded(context->theme->target, 0.55F));
        }
    }
}

void draw_flag(const WellDrawContext *context)
{
    Canvas *canvas = &context->lists->live;
    const Projection *projection = &context->projection;
    vec3s foot = v3_along(motion_pivot(&context->view->flag), GLMS_YUP, -0.5F);
    canvas->through = 0.5F;
    draw3d_frame(canvas, projection, glms_vec3_add(foot, v3(-0.4F, 0, -0.4F)), v3(0.8F, 0, 0),
                 v3(0, 0, 0.8F), 2 * context->pixel, context->theme->target);

    /* The cloth turns to the player, even from above. */
    vec3s down = glms_vec3_negate(projection->up);
    vec3s top = v3_along(foot, GLMS_YUP, 0.98F);
    float width = 0.055F * projection_scale(projection, foot);
    draw3d_line(canvas, projection, foot, top, width + 2, context->theme->sky_top);
    draw3d_line(canvas, projection, foot, top, width, context->theme->piece);
    Point cloth[] = {
        project_point(projection, top),
        project_point(projection, v3_along(v3_along(top, down, 0.21F), projection->right, 0.55F)),
        project_point(projection, v3_along(top, down, 0.42F))};
    cloth[1].depth = cloth[2].depth = cloth[0].depth;
    draw2d_polygon(canvas, cloth, 3, context->theme->warning);
}

typedef enum { SUIT, SKIN, DARK } Material;

/* The climber's cubes, in its own frame: it faces +z and stands on y = -0.5. */
static const struct {
    float x, y, z, size;
    float swing; /* how far it goes forward and back in a stride */
    Material material;
} BODY[] = {
    {-0.1F, -0.415F, 0, 0.17F, 0.2F, DARK},
    {0.1F, -0.415F, 0, 0.17F, -0.2F, DARK},
    {-0.1F, -0.27F, 0, 0.15F, 0.1F, SUIT},
    {0.1F, -0.27F, 0, 0.15F, -0.1F, SUIT},
    {0, -0.04F, 0, 0.36F, 0, SUIT},
    {0, -0.01F, -0.26F, 0.22F, 0, DARK},
    {-0.255F, -0.06F, 0, 0.14F, -0.18F, SKIN},
    {0.255F, -0.06F, 0, 0.14F, 0.18F, SKIN},
    {0, 0.31F, 0.01F, 0.34F, 0, SKIN},
    {-0.08F, 0.33F, 0.17F, 0.07F, 0, DARK},
    {0.08F, 0.33F, 0.17F, 0.07F, 0, DARK},
};

enum { BODY_PARTS = sizeof BODY / sizeof *BODY };

void draw_climber(const WellDrawContext *context)
{
    const Motion *motion = &context->view->climber;
    const Theme *theme = context->theme;
    const Colour colours[] = {[SUIT] = colour_mix(theme->warning, theme->hint, 0.35F),
                              [SKIN] = theme->piece,
                              [DARK] = theme->plinth};
    versors rotation = motion_rotation(motion);
    float stride = sinf(2 * GLM_PIf * motion_stride(motion));

    Cube cubes[BODY_PARTS];
    for (int i = 0; i < BODY_PARTS; i++) {
        vec3s offset =
            v3(BODY[i].x, BODY[i].y + 0.04F * fabsf(stride), BODY[i].z + BODY[i].swing * stride);
        Cube cube =
            cube_at(glms_vec3_add(motion_pivot(motion), glms_quat_rotatev(rotation, offset)),
                    colours[BODY[i].material]);
        cube.size = BODY[i].size;
        cube.glow = 80;
        cube.through = 130;
        memcpy(cube.rotation, rotation.raw, sizeof cube.rotation);

        int place = i;
        float distance = glms_vec3_distance(cube.centre, context->projection.eye);
        for (; place > 0 &&
               glms_vec3_distance(cubes[place - 1].centre, context->projection.eye) < distance;
             place--)
            cubes[place] = cubes[place - 1];
        cubes[place] = cube;
    }
    for (int i = 0; i < BODY_PARTS; i++)
        canvas_cube(&context->lists->live, BATCH_CUBES, &context->projection, &cubes[i]);
}

/* A ring at the climber's feet while the player controls it. */
void draw_climber_mark(const WellDrawContext *context)
{
    enum { SIDES = 20 };
    vec3s foot = v3_along(motion_pivot(&context->view->climber), GLMS_YUP, -0.49F);
    context->lists->live.through = 0.5F;
    vec3s from = v3_along(foot, GLMS_XUP, 0.44F);
    for (int i = 1; i <= SIDES; i++) {
        float angle = 2 * GLM_PIf * (float)i / SIDES;
        vec3s to = v3_along(foot, v3(cosf(angle), 0, sinf(angle)), 0.44F);
        draw3d_line(&context->lists->live, &context->projection, from, to, 2.5F * context->pixel,
                    context->theme->accent);
        from = to;
    }
}

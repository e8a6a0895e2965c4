/* What a puzzle adds to the well: the shape to build, the flag, and the climber. */
#include "view/well/draw.h"

#include <string.h>

/* The part of the target that is still empty, as one faint body with brackets at its corners. */
void draw_target(const WellDrawContext *context)
{
    Cell well = context->game->rules.well;
    Grid missing = context->target;
    for (int i = 0; i < well.y * well.z; i++)
        missing.rows[i / well.z][i % well.z] &=
            (uint16_t)~context->game->grid.rows[i / well.z][i % well.z];
    for (int i = 0; i < well.x * well.y * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z), i / well.x % well.z};
        if (!grid_filled(&missing, cell)) continue;
        Cube cube = cube_at(space_centre(cell), colour_faded(context->theme->target, 0.2F));
        cube.edge = context->theme->target;
        cube.edge_gap = 90;
        cube.neighbours = grid_neighbours(&missing, cell, false);
        arrput(context->scene->glass, cube);
        /* The ghost's frames lie on the brackets, so the cells that it would fill get a core. */
        if (context->aids.ghost && cells_contain(&context->forecast.ghost, cell))
            arrput(context->scene->live_cubes, mark_core(cube.centre, context->theme->target));
    }
}

static void add_part(const WellDrawContext *context, vec3s centre, vec3s size, versors rotation,
                     Colour colour)
{
    Cube cube = cube_at(centre, colour);
    cube.size = size;
    cube.edge = colour_mix(colour, COLOUR_WHITE, 0.15F);
    cube.glow = 70;
    cube.through = 170;
    memcpy(cube.rotation, rotation.raw, sizeof cube.rotation);
    arrput(context->scene->live_cubes, cube);
}

/* The cloth is thick, so that it shows from above too. */
static void draw_flag(const WellDrawContext *context)
{
    vec3s centre = motion_pivot(&context->view->flag);
    Face mat = face_tile(v3_along(centre, GLMS_YUP, -0.5F), 0.84F,
                         colour_faded(context->theme->target, 0.25F));
    mat.line = context->theme->target;
    mat.line_width = 2;
    mat.through = 110;
    arrput(context->scene->live_faces, mat);
    versors upright = glms_quat_identity();
    add_part(context, centre, v3(0.06F, 1, 0.06F), upright, context->theme->piece);
    for (int i = 0; i < 3; i++)
        add_part(context, glms_vec3_add(centre, v3(0.11F + 0.16F * (float)i, 0.28F, 0)),
                 v3(0.16F, 0.42F - 0.13F * (float)i, 0.12F), upright, context->theme->target);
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

static void draw_climber(const WellDrawContext *context)
{
    const Motion *motion = &context->view->climber;
    const Theme *theme = context->theme;
    const Colour colours[] = {[SUIT] = theme->hint, [SKIN] = theme->piece, [DARK] = theme->plinth};
    versors rotation = motion_rotation(motion);
    float stride = sinf(2 * GLM_PIf * motion_stride(motion));
    for (int i = 0; i < BODY_PARTS; i++) {
        vec3s offset =
            v3(BODY[i].x, BODY[i].y + 0.04F * fabsf(stride), BODY[i].z + BODY[i].swing * stride);
        add_part(context, glms_vec3_add(motion_pivot(motion), glms_quat_rotatev(rotation, offset)),
                 glms_vec3_fill(BODY[i].size), rotation, colours[BODY[i].material]);
    }
}

/* A ring at the climber's feet while the player controls it. */
static void draw_climber_mark(const WellDrawContext *context)
{
    enum { SIDES = 20 };
    vec3s foot = v3_along(motion_pivot(&context->view->climber), GLMS_YUP, -0.49F);
    vec3s from = v3_along(foot, GLMS_XUP, 0.44F);
    for (int i = 1; i <= SIDES; i++) {
        float angle = 2 * GLM_PIf * (float)i / SIDES;
        vec3s to = v3_along(foot, v3(cosf(angle), 0, sinf(angle)), 0.44F);
        Face line = face_line(from, to, 2.5F, context->theme->piece);
        line.through = 110;
        arrput(context->scene->live_faces, line);
        from = to;
    }
}

void draw_climber_and_flag(const WellDrawContext *context)
{
    draw_flag(context);
    if (context->game->climber.steered) draw_climber_mark(context);
    draw_climber(context);
}

#include "render/scenery_pass.h"

#include <string.h>

/* The cells to a voxel, as far as depth goes, at which the land is behind any well. */
static const float FAR_BEHIND = 8;

bool scenery_pass_take(SceneryPass *pass, Painter *painter, const Scenery *scenery, bool detailed)
{
    bool rebuilt = scenery->voxels != pass->drawn.voxels ||
                   scenery->version != pass->drawn.version || detailed != pass->detailed;
    bool changed =
        rebuilt || memcmp((const void *)scenery, (const void *)&pass->drawn, sizeof *scenery) != 0;
    pass->drawn = *scenery;
    pass->detailed = detailed;
    if (rebuilt && scenery->voxels) {
        scenery_mesh_build(&pass->mesh, scenery, detailed);
        painter_send_scenery(painter, pass->mesh.vertices, arrlenu(pass->mesh.vertices));
    }
    return changed;
}

static GLuint use(const SceneryPass *pass, Painter *painter, ProgramKind kind, int variant)
{
    GLuint program = program_use(&painter->programs, kind, variant);
    program_set_colour(program, "u_top", pass->drawn.sky->top);
    program_set_colour(program, "u_horizon", pass->drawn.sky->horizon);
    program_set_colour(program, "u_bottom", pass->drawn.sky->bottom);
    return program;
}

void scenery_pass_sky(const SceneryPass *pass, Painter *painter)
{
    const Sky *sky = pass->drawn.sky;
    GLuint program =
        use(pass, painter, PROGRAM_SKY, sky->aurora + sky->planet > 0 ? WITH_NIGHT : 0);
    program_set(program, "u_aspect", (float)painter->width / (float)painter->height);
    program_set_colour(program, "u_sun_colour", sky->sun);
    program_set4(program, "u_sun", (vec4s){{sky->sun_x, sky->sun_y, sky->sun_radius, sky->planet}});
    program_set2(program, "u_night", sky->stars, sky->aurora);
    program_set_colour(program, "u_ridge_colour", sky->ridge);
    program_set4(program, "u_ridge",
                 (vec4s){{sky->ridge_height, sky->ridge_step, sky->ridge_roughness,
                          (float)sky->ridge.a / 255}});
    painter_fill(painter);
}

void scenery_pass_land(const SceneryPass *pass, Painter *painter)
{
    const Scenery *scenery = &pass->drawn;
    const Projection *projection = &scenery->projection;
    GLuint program = use(pass, painter, PROGRAM_SCENERY, pass->detailed ? WITH_DETAIL : 0);
    mat4s matrix = projection_matrix(projection, painter->width, painter->height);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_matrix"), 1, GL_FALSE, matrix.raw[0]);
    program_set(program, "u_voxel_cells",
                scenery->voxel_cells > 0 ? scenery->voxel_cells : FAR_BEHIND);
    program_set2(program, "u_haze", scenery->light->haze,
                 glms_vec3_dot(projection->eye, projection->back));
    program_set4(
        program, "u_mood",
        (vec4s){{scenery->wave_radius, scenery->wave_light, scenery->lamp_glow, scenery->danger}});

    float reach = scenery->calm_reach * projection_scale(projection, GLMS_VEC3_ZERO);
    program_set4(program, "u_calm",
                 (vec4s){{projection->centre_x / reach, projection->centre_y / reach - 0.5F,
                          1 / reach, scenery->calm}});
    program_set2(program, "u_size", (float)painter->width, (float)painter->height);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW); /* targets are kept upside down */
    for (int way = 0; way < FACE_WAYS; way++) {
        float eye = (way % 2 ? -1.0F : 1.0F) * projection->eye.raw[way / 2];
        const int *first = &pass->mesh.first[way];
        if (eye > (way / 2 == 1 ? -VOXEL_DEPTH : -VOXEL_REACH))
            painter_scenery(painter, first[0], first[1]);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}

void scenery_pass_free(SceneryPass *pass)
{
    scenery_mesh_free(&pass->mesh);
}

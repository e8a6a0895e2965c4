#include "render/sun_shadows.h"

enum { MAP_SIDE = 1535 }; /* see stored_side in target.c for why it is odd */

/* In voxels, across the sun's rays and along them. A low sun throws shadows far past the land. */
static const float REACH = 76, DEPTH = 400;

static void bind_texture(GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + UNIT_SUN_SHADOWS);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static void make_map(SunShadows *shadows)
{
    shadows->texture = painter_new_texture(UNIT_SUN_SHADOWS, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, MAP_SIDE, MAP_SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    bind_texture(0);
    glGenFramebuffers(1, &shadows->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadows->texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE}); /* OpenGL 3.3 takes it for incomplete otherwise */
    glReadBuffer(GL_NONE);
}

Projection sun_shadows_begin(SunShadows *shadows, const Daylight *light)
{
    if (!shadows->framebuffer) make_map(shadows);
    vec3s sun = shadows->toward_sun = daylight_toward_sun(light);
    vec3s middle = v3(0, 16, 0);
    shadows->matrix = glms_mat4_mul(glms_ortho(-REACH, REACH, -REACH, REACH, -DEPTH, DEPTH),
                                    glms_look(middle, glms_vec3_negate(sun), GLMS_YUP));
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glViewport(0, 0, MAP_SIDE, MAP_SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    Projection view = projection_aimed(atan2f(sun.x, sun.z), asinf(sun.y));
    view.eye = glms_vec3_scale(sun, 10 * DEPTH);
    return view;
}

static void set_matrix(GLuint program, mat4s matrix)
{
    glUniformMatrix4fv(glGetUniformLocation(program, "u_sun_matrix"), 1, GL_FALSE, matrix.raw[0]);
}

void sun_shadows_use_for_mesh(const SunShadows *shadows, Painter *painter, vec3s offset)
{
    set_matrix(program_use(&painter->programs, PROGRAM_SUN_SHADOW, 0),
               glms_translate(shadows->matrix, offset));
}

void sun_shadows_add_cubes(const SunShadows *shadows, Painter *painter, const Scene *scene)
{
    const SceneryAnchor *anchor = &scene->view.anchor;
    GLuint program = program_use(&painter->programs, PROGRAM_SHADOW, WITH_DETAIL);
    mat4s scaled = glms_scale_uni(shadows->matrix, 1 / anchor->voxel);
    set_matrix(program, glms_translate(scaled, glms_vec3_negate(anchor->origin)));
    painter_cubes(painter, scene->solid, arrlenu(scene->solid));
}

void sun_shadows_use(const SunShadows *shadows, GLuint program)
{
    bind_texture(shadows->texture);
    set_matrix(program, shadows->matrix);
}

void sun_shadows_release(void)
{
    bind_texture(0);
}

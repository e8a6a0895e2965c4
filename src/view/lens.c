#include "view/lens.h"

/* Depth is 1 - NEAREST / distance, which puts the far plane at infinity. */
static const float NEAREST = 0.25F, DEPTH_BIAS = 0.12F;

Lens lens_aimed(float yaw, float pitch)
{
    Lens lens = {.right = v3(cosf(yaw), 0, -sinf(yaw)), .focal = 1};
    lens.back = v3(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch));
    lens.up = glms_vec3_cross(lens.back, lens.right);
    return lens;
}

static float distance_to(const Lens *lens, vec3s point)
{
    if (lens->parallel) return 1;
    return fmaxf(glms_vec3_dot(glms_vec3_sub(lens->eye, point), lens->back), NEAREST + DEPTH_BIAS);
}

bool lens_sees_front(const Lens *lens, vec3s point, vec3s normal)
{
    return glms_vec3_dot(lens->parallel ? lens->back : glms_vec3_sub(lens->eye, point), normal) > 0;
}

float lens_scale(const Lens *lens, vec3s point)
{
    return lens->focal / distance_to(lens, point);
}

Point lens_project(const Lens *lens, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, lens->eye);
    float distance = distance_to(lens, point);
    return (Point){lens->centre_x + glms_vec3_dot(offset, lens->right) * lens->focal / distance,
                   lens->centre_y - glms_vec3_dot(offset, lens->up) * lens->focal / distance,
                   lens->parallel ? 0 : 1 - NEAREST / (distance - DEPTH_BIAS)};
}

mat4s lens_matrix(const Lens *lens, int width, int height)
{
    mat4s view = glms_look(lens->eye, glms_vec3_negate(lens->back), lens->up);
    float shift_x = 2 * lens->centre_x / (float)width - 1;
    float shift_y = 1 - 2 * lens->centre_y / (float)height;
    mat4s projection = GLMS_MAT4_ZERO_INIT;
    projection.m00 = 2 * lens->focal / (float)width;
    projection.m11 = 2 * lens->focal / (float)height;
    if (lens->parallel) {
        projection.col[3] = (vec4s){{shift_x, shift_y, -0.999F, 1}};
    } else {
        projection.col[2] = (vec4s){{-shift_x, -shift_y, -1, -1}};
        projection.m32 = -2 * NEAREST;
    }
    return glms_mat4_mul(projection, view);
}

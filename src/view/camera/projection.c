#include "view/camera/projection.h"

/* Depth is 1 - NEAREST / distance, which puts the far plane at infinity. */
static const float NEAREST = 0.25F;

Projection projection_aimed(float yaw, float pitch)
{
    Projection projection = {.right = v3(cosf(yaw), 0, -sinf(yaw)), .focal = 1};
    projection.back = v3(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch));
    projection.up = glms_vec3_cross(projection.back, projection.right);
    return projection;
}

static float distance_to(const Projection *projection, vec3s point)
{
    if (projection->parallel) return 1;
    return fmaxf(glms_vec3_dot(glms_vec3_sub(projection->eye, point), projection->back), NEAREST);
}

bool projection_sees_front(const Projection *projection, vec3s point, vec3s normal)
{
    return glms_vec3_dot(projection->parallel ? projection->back
                                              : glms_vec3_sub(projection->eye, point),
                         normal) > 0;
}

float projection_scale(const Projection *projection, vec3s point)
{
    return projection->focal / distance_to(projection, point);
}

Point project_point(const Projection *projection, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, projection->eye);
    float distance = distance_to(projection, point);
    return (Point){projection->centre_x +
                       glms_vec3_dot(offset, projection->right) * projection->focal / distance,
                   projection->centre_y -
                       glms_vec3_dot(offset, projection->up) * projection->focal / distance};
}

mat4s projection_matrix(const Projection *projection, int width, int height)
{
    mat4s view = glms_look(projection->eye, glms_vec3_negate(projection->back), projection->up);
    float shift_x = 2 * projection->centre_x / (float)width - 1;
    float shift_y = 1 - 2 * projection->centre_y / (float)height;
    mat4s matrix = GLMS_MAT4_ZERO_INIT;
    matrix.m00 = 2 * projection->focal / (float)width;
    matrix.m11 = 2 * projection->focal / (float)height;
    if (projection->parallel) {
        matrix.col[3] = (vec4s){{shift_x, shift_y, -0.999F, 1}};
    } else {
        matrix.col[2] = (vec4s){{-shift_x, -shift_y, -1, -1}};
        matrix.m32 = -2 * NEAREST;
    }
    return glms_mat4_mul(matrix, view);
}

#include "view/well/silhouette.h"

Silhouette silhouette_of_box(vec3s low, vec3s high, vec3s eye)
{
    Silhouette silhouette = {.eye = eye};
    vec3s to_middle = glms_vec3_sub(glms_vec3_center(low, high), eye);
    for (int edge = 0; edge < 12; edge++) {
        vec3s point = low;
        vec3s along = GLMS_VEC3_ZERO;
        along.raw[edge / 4] = 1;
        int seen = 0; /* of the two faces that meet there */
        for (int face = 0; face < 2; face++) {
            int axis = (edge / 4 + 1 + face) % 3;
            bool upper = edge >> face & 1;
            if (upper) point.raw[axis] = high.raw[axis];
            seen += upper ? eye.raw[axis] > high.raw[axis] : eye.raw[axis] < low.raw[axis];
        }
        if (seen != 1) continue;
        vec3s normal = glms_vec3_normalize(glms_vec3_cross(along, glms_vec3_sub(point, eye)));
        silhouette.normals[silhouette.count++] =
            glms_vec3_dot(normal, to_middle) > 0 ? glms_vec3_negate(normal) : normal;
    }
    return silhouette;
}

static float outside(const Silhouette *silhouette, int plane, vec3s point)
{
    return glms_vec3_dot(silhouette->normals[plane], glms_vec3_sub(point, silhouette->eye));
}

float silhouette_clearance(const Silhouette *silhouette, vec3s point)
{
    float most = -INFINITY;
    for (int i = 0; i < silhouette->count; i++) most = fmaxf(most, outside(silhouette, i, point));
    return most;
}

void silhouette_crossing(const Silhouette *silhouette, vec3s from, vec3s to, float *first,
                         float *last)
{
    *first = 0;
    *last = 1;
    for (int i = 0; i < silhouette->count; i++) {
        float a = outside(silhouette, i, from);
        float b = outside(silhouette, i, to);
        if (a > 0 && b > 0)
            *last = 0;
        else if (a > 0)
            *first = fmaxf(*first, a / (a - b));
        else if (b > 0)
            *last = fminf(*last, a / (a - b));
    }
}

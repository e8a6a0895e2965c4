#include "render/scenery_cull.h"

#include "base/memory.h"

#include <string.h>

/* Four planes through the eye, with their normals pointing inward. */
typedef struct {
    vec3s normals[4];
} Frustum;

static Frustum frustum_of(const Projection *projection, Rect part)
{
    float edges[] = {part.x - projection->centre_x, projection->centre_x - part.x - part.w,
                     part.y - projection->centre_y, projection->centre_y - part.y - part.h};
    vec3s inward[] = {projection->right, glms_vec3_negate(projection->right),
                      glms_vec3_negate(projection->up), projection->up};
    Frustum frustum;
    for (int i = 0; i < 4; i++)
        frustum.normals[i] = glms_vec3_normalize(
            v3_along(inward[i], projection->back, edges[i] / projection->focal));
    return frustum;
}

static bool is_inside(const Frustum *frustum, vec3s from_eye, float radius)
{
    for (int i = 0; i < 4; i++)
        if (glms_vec3_dot(frustum->normals[i], from_eye) < -radius) return false;
    return true;
}

/* The values of t at which eye + t × ray enters and leaves the box. If it misses, the second is the
 * smaller. */
static vec2s through_box(vec3s eye, vec3s ray, vec3s low, vec3s high)
{
    vec2s span = {{0, INFINITY}};
    for (int axis = 0; axis < 3; axis++) {
        float a = (low.raw[axis] - eye.raw[axis]) / ray.raw[axis];
        float b = (high.raw[axis] - eye.raw[axis]) / ray.raw[axis];
        span = (vec2s){{glm_max(span.x, glm_min(a, b)), glm_min(span.y, glm_max(a, b))}};
    }
    return span;
}

/* Whether anything in the sphere may hide the anchor's clear box. It is the test of
 * shaders/scenery.frag, with the box grown by the sphere's apparent size. */
static bool may_hide(const SceneryAnchor *anchor, vec3s eye, vec3s from_eye, float radius)
{
    static const float RIM = 3;
    float to_box = glms_vec3_distance(eye, glms_vec3_center(anchor->clear_low, anchor->clear_high));
    float grown = RIM + radius * fmaxf(to_box / fmaxf(glms_vec3_norm(from_eye) - radius, 1), 1);
    vec2s span = through_box(eye, from_eye, glms_vec3_subs(anchor->clear_low, grown),
                             glms_vec3_adds(anchor->clear_high, grown));
    return span.x < span.y && span.y > 1;
}

static bool is_under_sight(const SceneryAnchor *anchor, vec3s eye, const SceneryVertex corners[4])
{
    float floor = anchor->clear_low.y;
    return eye.y > floor && corners[0].at.y < floor && corners[2].at.y < floor;
}

/* Whether every ray to it goes down through the well's floor or the opaque part of a far wall. */
static bool is_behind_well(const SceneryAnchor *anchor, vec3s eye, const SceneryVertex corners[4])
{
    static const float CLEARLY_ABOVE = 3; /* from lower down the floor may be see-through */
    float margin = CLEAR_MARGIN - 0.1F;
    vec3s low = glms_vec3_add(anchor->clear_low, v3(margin, 0, margin));
    vec3s high =
        v3(anchor->clear_high.x - margin, anchor->opaque_top, anchor->clear_high.z - margin);
    if (anchor->shows_landmark || eye.y < high.y + CLEARLY_ABOVE) return false;
    for (int i = 0; i < 4; i++) {
        vec2s span = through_box(eye, glms_vec3_sub(corners[i].at, eye), low, high);
        if (span.x > span.y || span.y > 1) return false;
    }
    return true;
}

/* A quad that is nearly edge on counts too, as its depths are imprecise and it would sparkle. */
static bool faces_away(const QuadBounds *quad, vec3s from_eye)
{
    if (quad->way >= FACE_WAYS) return false;
    float toward = quad->way % 2 ? from_eye.raw[quad->way / 2] : -from_eye.raw[quad->way / 2];
    return toward < 0.3F;
}

/* The keel, the rock under the land, tapers at 45 degrees, so a steeper view cannot see it. */
static bool is_hidden_keel(const SceneryLook *look, vec3s from_eye, const SceneryVertex corners[4])
{
    static const float STEEP = 1.1F;
    return corners[2].at.y < (float)look->keel + 0.5F &&
           -from_eye.y > STEEP * hypotf(from_eye.x, from_eye.z);
}

static bool is_covered(const CullView *view, const QuadBounds *quad, const SceneryVertex corners[4])
{
    const Projection *projection = &view->projection;
    if (!view->covers || view->covers->count == 0 ||
        glms_vec3_dot(glms_vec3_sub(projection->eye, quad->centre), projection->back) <
            quad->radius + 1)
        return false;
    Point points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = project_point(projection, corners[i].at);
        if (i == 0 && !covers_hold(view->covers, points, 1)) return false;
    }
    return covers_hold(view->covers, points, 4);
}

static bool is_even(const SceneryLook *look, const SceneryVertex corners[4])
{
    return corners[0].at.y > look->ground.level + look->ground.mist - 2;
}

void scenery_cull(CulledQuads *culled, const SceneryMesh *mesh, int first, int end,
                  const CullView *view)
{
    for (QuadList list = 0; list < QUAD_LISTS; list++) ARRAY_CLEAR(culled->lists[list]);
    Frustum frustum = frustum_of(&view->projection, view->part);
    vec3s eye = view->projection.eye;
    const SceneryAnchor *anchor = view->keeps_clear;
    for (int i = first; i < end; i++) {
        const QuadBounds *quad = &mesh->bounds[i];
        const SceneryVertex *corners = &mesh->vertices[4 * i];
        vec3s from_eye = glms_vec3_sub(quad->centre, eye);
        bool near = i < view->near_quads;
        if (faces_away(quad, from_eye) || !is_inside(&frustum, from_eye, quad->radius) ||
            (near && is_hidden_keel(view->look, from_eye, corners)) ||
            (anchor && is_behind_well(anchor, eye, corners)) || is_covered(view, quad, corners))
            continue;
        QuadList list = QUADS_PLAIN;
        if (anchor && !is_under_sight(anchor, eye, corners) &&
            may_hide(anchor, eye, from_eye, quad->radius))
            list = QUADS_CUT;
        else if (near && view->finds_even && is_even(view->look, corners))
            list = QUADS_EVEN;
        uint32_t at = 4 * (uint32_t)i;
        uint32_t indices[] = {at, at + 1, at + 2, at, at + 2, at + 3};
        memcpy(arraddnptr(culled->lists[list], COUNT_OF(indices)), indices, sizeof indices);
    }
}

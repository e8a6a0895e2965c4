#include "view/camera.h"

#include <float.h>

static const float NEAREST_ZOOM = 0.35F, FARTHEST_ZOOM = 2.0F;
static const float EASE_SECONDS = 0.045F;
static const float FILL = 0.97F; /* of the viewport */

typedef struct {
    float yaw, pitch; /* in degrees */
} Angles;

/* Three-quarter is well off the diagonal, where "right" would be ambiguous. */
static const Angles WELL_VIEWS[VIEW_COUNT] = {
    [VIEW_THREE_QUARTER] = {24, 31},
    [VIEW_TOP_DOWN] = {0, 90},
    [VIEW_SIDE] = {0, 4},
};

static const Angles BOARD_VIEWS[VIEW_COUNT] = {
    [VIEW_THREE_QUARTER] = {0, 66},
    [VIEW_TOP_DOWN] = {0, 90},
    [VIEW_SIDE] = {12, 36},
};

static const struct {
    const Angles *views;
    float side_angle; /* between the sides that a preset view can face, in radians */
    bool tight;       /* always fit the corners, instead of a circle round them */
    bool headroom;    /* leave room above the rim for a new piece */
} FRAMINGS[FRAMING_COUNT] = {
    [FRAMING_DEEP_WELL] = {WELL_VIEWS, GLM_PI_2f, .headroom = true},
    [FRAMING_FLAT_WELL] = {WELL_VIEWS, GLM_PIf, .tight = true, .headroom = true},
    [FRAMING_BOARD] = {BOARD_VIEWS, GLM_PI_2f, .tight = true},
};

Camera camera_new(Cell well, CameraFraming framing, ViewKind view)
{
    Camera camera = {.well = well, .framing = framing};
    camera_set_view(&camera, view);
    camera.now = camera.goal;
    return camera;
}

void camera_orbit(Camera *camera, float yaw, float pitch)
{
    camera->now.yaw += yaw;
    camera->goal.yaw += yaw;
    camera->now.pitch = glm_clamp(camera->now.pitch + pitch, 0, GLM_PI_2f);
    camera->goal.pitch = glm_clamp(camera->goal.pitch + pitch, 0, GLM_PI_2f);
}

void camera_pan(Camera *camera, float right, float up)
{
    if (right == 0 && up == 0) return;
    Projection projection = projection_aimed(camera->now.yaw, camera->now.pitch);
    vec3s pan = v3_along(v3_along(camera->now.pan, projection.right, right), projection.up, up);
    vec3s half = glms_vec3_scale(space_vector(camera->well), 0.5F);
    camera->now.pan = glms_vec3_maxv(glms_vec3_negate(half), glms_vec3_minv(pan, half));
    camera->goal.pan = camera->now.pan;
}

void camera_zoom(Camera *camera, float factor)
{
    camera->goal.zoom = glm_clamp(camera->goal.zoom * factor, NEAREST_ZOOM, FARTHEST_ZOOM);
}

void camera_swing(Camera *camera, int quarters)
{
    camera->goal.yaw += (float)quarters * GLM_PI_2f;
}

void camera_set_view(Camera *camera, ViewKind view)
{
    float side_angle = FRAMINGS[camera->framing].side_angle;
    float side = roundf(camera->goal.yaw / side_angle) * side_angle;
    const Angles *angles = &FRAMINGS[camera->framing].views[view];
    camera->view = view;
    camera->goal = (CameraPose){
        .yaw = side + glm_rad(angles->yaw), .pitch = glm_rad(angles->pitch), .zoom = 1};
}

static float gap(const CameraPose *a, const CameraPose *b)
{
    return fabsf(a->yaw - b->yaw) + fabsf(a->pitch - b->pitch) + fabsf(a->zoom - b->zoom) +
           glms_vec3_distance(a->pan, b->pan);
}

void camera_update(Camera *camera, float seconds)
{
    CameraPose *now = &camera->now;
    CameraPose *goal = &camera->goal;
    float whole_turns = roundf(goal->yaw / (2 * GLM_PIf)) * 2 * GLM_PIf;
    now->yaw -= whole_turns;
    goal->yaw -= whole_turns;

    float t = 1 - expf(-seconds / EASE_SECONDS);
    now->yaw = glm_lerp(now->yaw, goal->yaw, t);
    now->pitch = glm_lerp(now->pitch, goal->pitch, t);
    now->zoom = glm_lerp(now->zoom, goal->zoom, t);
    now->pan = glms_vec3_lerp(now->pan, goal->pan, t);
    if (gap(now, goal) < 0.003F) *now = *goal;
}

bool camera_at_rest(const Camera *camera)
{
    return gap(&camera->now, &camera->goal) == 0;
}

static vec3s well_middle(Cell well)
{
    return glms_vec3_scale(space_vector(well), 0.5F);
}

vec3s camera_target(const Camera *camera)
{
    return glms_vec3_add(well_middle(camera->well), camera->now.pan);
}

float camera_overhead(const Camera *camera)
{
    return glm_smoothstep(glm_rad(58), glm_rad(80), camera->now.pitch);
}

enum { RING = 16, HULL_POINTS = 2 * RING };

/* The points that must be in view, relative to the middle of the well and in the camera's axes: one
 * ring under the plinth, and one above a new piece. Rings keep the picture's size steady as the
 * camera orbits. From overhead they shrink to the well's corners, so that it fills the window. */
static void find_hull(const Camera *camera, const Projection *projection, vec3s hull[HULL_POINTS])
{
    vec3s half = well_middle(camera->well);
    vec3s toward = glms_vec3_cross(projection->right, GLMS_YUP);
    float overhead = camera_overhead(camera);
    float tight = FRAMINGS[camera->framing].tight ? 1 : overhead;
    for (int i = 0; i < HULL_POINTS; i++) {
        bool top = i >= RING;
        float margin = top ? 0.3F * overhead : PLINTH_MARGIN;
        float y =
            top ? half.y + glm_lerp(glm_lerp(2.6F, 2, progress(camera->now.pitch, 0, glm_rad(30))),
                                    1.5F, overhead)
                : -half.y - PLINTH_HEIGHT;
        if (top && !FRAMINGS[camera->framing].headroom) y = half.y;
        float angle = 2 * GLM_PIf * (float)i / RING;
        vec3s out = v3_along(glms_vec3_scale(projection->right, cosf(angle)), toward, sinf(angle));
        vec3s round = glms_vec3_scale(out, hypotf(half.x + margin, half.z + margin));
        vec3s corner = v3(copysignf(half.x + margin, out.x), 0, copysignf(half.z + margin, out.z));
        vec3s point = v3_along(glms_vec3_lerp(round, corner, tight), GLMS_YUP, y);
        hull[i] = v3(glms_vec3_dot(point, projection->right), glms_vec3_dot(point, projection->up),
                     glms_vec3_dot(point, projection->back));
    }
}

/* The hull as seen from that distance, at a focal length of one. */
static Rect hull_bounds(const vec3s hull[HULL_POINTS], float distance)
{
    float side = 0;
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int i = 0; i < HULL_POINTS; i++) {
        float scale = 1 / (distance - hull[i].z);
        side = glm_max(side, fabsf(hull[i].x) * scale);
        low = glm_min(low, hull[i].y * scale);
        high = glm_max(high, hull[i].y * scale);
    }
    return (Rect){-side, low, 2 * side, high - low};
}

Projection camera_projection(const Camera *camera, Rect viewport, int field_of_view)
{
    Projection projection = projection_aimed(camera->now.yaw, camera->now.pitch);
    float width = fmaxf(viewport.w, 1);
    float height = fmaxf(viewport.h, 1);
    projection.focal = fminf(height, 1.6F * width) / 2 / tanf(glm_rad((float)field_of_view) / 2);

    vec3s hull[HULL_POINTS];
    find_hull(camera, &projection, hull);
    float front = 0;
    for (int i = 0; i < HULL_POINTS; i++) front = glm_max(front, hull[i].z);

    float too_near = front + 1;
    float fitting = front + 256;
    for (int i = 0; i < 20; i++) {
        float distance = (too_near + fitting) / 2;
        Rect bounds = hull_bounds(hull, distance);
        bool fits = bounds.w * projection.focal <= width * FILL &&
                    bounds.h * projection.focal <= height * FILL;
        *(fits ? &fitting : &too_near) = distance;
    }
    Rect bounds = hull_bounds(hull, fitting);
    projection.centre_x = viewport.x + width / 2;
    projection.centre_y = viewport.y + height / 2 + (bounds.y + bounds.h / 2) * projection.focal;

    /* Zoom covers only a share of the distance, and panning never moves the eye closer, so the eye
     * stays outside the well. */
    float distance = front + (fitting - front) * camera->now.zoom;
    distance -= fminf(glms_vec3_dot(camera->now.pan, projection.back), 0);
    projection.eye = v3_along(camera_target(camera), projection.back, distance);
    return projection;
}

/* Fits the camera to a viewport: how far back it must stand, and where it looks. */
#include "view/camera/camera.h"

#include <float.h>

static const float FILL = 0.975F; /* of the viewport */

/* The close view stands farther back with a longer lens, or the piece would dwarf the surface. */
static const float CLOSE_LENS = 1.8F;
static const float FLIGHT_LENS = 0.7F;

enum { RING = 16, HULL_POINTS = 2 * RING };

/* The middle of what is framed. */
static vec3s framed_middle(const Camera *camera)
{
    vec3s middle = glms_vec3_scale(space_vector(camera->well), 0.5F);
    middle.y =
        glm_lerp(middle.y, (camera->framing.low + camera->framing.high) / 2, camera->now.closeness);
    return middle;
}

/* How far zooming has moved the camera's target toward the landing, from 0 to 1. The landing never
 * drifts outward on the screen, and is centred from about 2x zoom. */
static float toward_landing(const Camera *camera)
{
    return progress(camera->now.zoom, 1, 0.5F);
}

vec3s camera_target(const Camera *camera)
{
    const CameraPose *pose = &camera->now;
    if (pose->flight == 1)
        return v3_along(pose->eye, projection_aimed(pose->yaw, pose->pitch).back, -10);
    vec3s target = glms_vec3_lerp(framed_middle(camera), pose->landing, toward_landing(camera));
    return v3_along(target, pose->pan, fminf(pose->zoom, 1));
}

float camera_spare_height(const Camera *camera, vec3s centre)
{
    const float share = 0.36F;
    vec3s toward = projection_aimed(camera->now.yaw, 0).back;
    vec3s half = glms_vec3_scale(space_vector(camera->well), 0.5F);
    float from_far_corner = glms_vec3_dot(glms_vec3_sub(centre, half), toward) +
                            glms_vec3_dot(glms_vec3_subs(half, 0.5F), glms_vec3_abs(toward));
    float slope =
        tanf(glm_clamp(camera->now.pitch, 0, glm_rad(57))) * (1 - camera_overhead(camera));
    return share * slope * glm_clamp(from_far_corner, 0, 4);
}

/* The height of one of the hull's two rings, and how far outside the walls it runs. */
static vec2s ring_of(const Camera *camera, bool top)
{
    float overhead = camera_overhead(camera);
    float headroom =
        glm_lerp(glm_lerp(2.6F, 2, progress(camera->now.pitch, 0, glm_rad(30))), 1.5F, overhead);
    if (camera->subject == SUBJECT_BOARD) headroom = 0;
    vec2s whole = top ? (vec2s){{(float)camera->well.y + headroom, 0.3F * overhead}}
                      : (vec2s){{-FLOOR_DEPTH, FLOOR_BORDER + 0.2F}};
    vec2s close =
        top ? (vec2s){{camera->framing.high, 0}} : (vec2s){{camera->framing.low - 0.3F, 0}};
    return glms_vec2_lerp(whole, close, camera->now.closeness);
}

/* The hull is the points that must stay in view, relative to the middle of what is framed and in
 * the camera's axes. They lie on two rings round the well, so that its size stays steady during an
 * orbit. For views that do not orbit, and from overhead, they shrink to the well's corners, so that
 * it fills the window. */
static void find_hull(const Camera *camera, const Projection *projection, vec3s hull[HULL_POINTS])
{
    vec3s middle = framed_middle(camera);
    vec3s toward = glms_vec3_cross(projection->right, GLMS_YUP);
    float tight = camera->subject == SUBJECT_DEEP_WELL
                      ? glm_lerp(camera_overhead(camera), 0.5F, camera->now.closeness)
                      : 1;
    for (int i = 0; i < HULL_POINTS; i++) {
        vec2s ring = ring_of(camera, i >= RING);
        vec2s half = {{middle.x + ring.y, middle.z + ring.y}};
        float angle = 2 * GLM_PIf * (float)i / RING;
        vec3s out = v3_along(glms_vec3_scale(projection->right, cosf(angle)), toward, sinf(angle));
        vec3s round = glms_vec3_scale(out, glms_vec2_norm(half));
        vec3s corner = v3(copysignf(half.x, out.x), 0, copysignf(half.y, out.z));
        vec3s point = v3_along(glms_vec3_lerp(round, corner, tight), GLMS_YUP, ring.x - middle.y);
        if (i >= RING) /* the top ring leaves room for a cube just inside it */
            point.y +=
                camera->now.closeness *
                camera_spare_height(camera, v3_along(glms_vec3_add(middle, point), out, -0.7F));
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

/* The least distance at which the hull fits a picture of that size, at a focal length of one. */
static float fitting_distance(const vec3s hull[HULL_POINTS], float width, float height)
{
    float too_near = 0;
    for (int i = 0; i < HULL_POINTS; i++) too_near = glm_max(too_near, hull[i].z + 1);
    float fitting = too_near + 512;
    for (int i = 0; i < 22; i++) {
        float distance = (too_near + fitting) / 2;
        Rect bounds = hull_bounds(hull, distance);
        *(bounds.w <= width && bounds.h <= height ? &fitting : &too_near) = distance;
    }
    return fitting;
}

/* How far a ray from a point in the well runs before it leaves the well and the air above it. */
static float distance_out(const Camera *camera, vec3s from, vec3s way)
{
    vec3s size = v3_along(space_vector(camera->well), GLMS_YUP, 3);
    size.y = glm_lerp(size.y, camera->framing.high, camera->now.closeness);
    float nearest = FLT_MAX;
    for (int i = 0; i < 3; i++)
        if (way.raw[i] != 0)
            nearest =
                fminf(nearest, ((way.raw[i] > 0 ? size.raw[i] : 0) - from.raw[i]) / way.raw[i]);
    return fmaxf(nearest, 0);
}

static float focal_length(Rect viewport, int field_of_view)
{
    return fminf(fmaxf(viewport.h, 1), 1.6F * fmaxf(viewport.w, 1)) / 2 /
           tanf(glm_rad((float)field_of_view) / 2);
}

Projection camera_projection(const Camera *camera, Rect viewport, int field_of_view)
{
    const CameraPose *pose = &camera->now;
    Projection projection = projection_aimed(pose->yaw, pose->pitch);
    float width = fmaxf(viewport.w, 1);
    float height = fmaxf(viewport.h, 1);
    float focal = focal_length(viewport, field_of_view) * glm_lerp(1, CLOSE_LENS, pose->closeness);

    vec3s hull[HULL_POINTS];
    find_hull(camera, &projection, hull);
    float fitting = fitting_distance(hull, FILL * width / focal, FILL * height / focal);
    Rect bounds = hull_bounds(hull, fitting);
    float off_centre = (bounds.y + bounds.h / 2) * focal * (1 - toward_landing(camera));

    /* Zoom is partly a longer lens, so that the eye never has to go among the cubes. */
    vec3s target = camera_target(camera);
    float distance = fmaxf(fitting * sqrtf(pose->zoom),
                           fminf(distance_out(camera, target, projection.back) + 2, 2 * fitting));
    vec3s zoomed_to = glms_vec3_scale(glms_vec3_sub(pose->landing, framed_middle(camera)),
                                      toward_landing(camera));
    float unzoomed = fmaxf(fitting - fmaxf(glms_vec3_dot(zoomed_to, projection.back), 0), 1);
    projection.eye =
        glms_vec3_lerp(v3_along(target, projection.back, distance), pose->eye, pose->flight);
    projection.focal = glm_lerp(focal * distance / (unzoomed * pose->zoom),
                                FLIGHT_LENS * focal_length(viewport, field_of_view), pose->flight);
    projection.centre_x = viewport.x + width / 2;
    projection.centre_y = viewport.y + height / 2 + off_centre * (1 - pose->flight);
    return projection;
}

vec3s camera_flight_start(const Camera *camera, Rect viewport, int field_of_view)
{
    Projection projection = camera_projection(camera, viewport, field_of_view);
    float wider = FLIGHT_LENS * focal_length(viewport, field_of_view) / projection.focal;
    return glms_vec3_lerp(camera_target(camera), projection.eye, fminf(1.15F * wider, 1));
}

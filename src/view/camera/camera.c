#include "view/camera/camera.h"

static const float EASE_SECONDS = 0.07F, COAST_SECONDS = 0.16F;

/* The framing goes down with the layers after a clear, and so must be quicker then. */
static const float FRAMING_SECONDS = 0.7F, FRAMING_DOWN_SECONDS = 0.4F;
static const float FARTHEST_FLIGHT = 80; /* cells from the well */

typedef struct {
    float yaw, pitch; /* in degrees */
} Angles;

/* They are well off the diagonal, where "right" would be ambiguous. */
static const Angles WELL_VIEWS[VIEW_COUNT] = {
    [VIEW_CLOSE] = {26, 57},
    [VIEW_WHOLE] = {24, 31},
    [VIEW_TOP_DOWN] = {0, 90},
    [VIEW_SIDE] = {0, 4},
};

/* Lower, so that the pieces at the rim stand clear of the landings. */
static const Angles SHARED_VIEWS[VIEW_COUNT] = {
    [VIEW_CLOSE] = {22, 38},
    [VIEW_WHOLE] = {24, 27},
    [VIEW_TOP_DOWN] = {0, 90},
    [VIEW_SIDE] = {0, 4},
};

static const Angles BOARD_VIEWS[VIEW_COUNT] = {
    [VIEW_WHOLE] = {0, 66},
    [VIEW_TOP_DOWN] = {0, 90},
    [VIEW_SIDE] = {12, 36},
};

static const struct {
    const Angles *views;
    ViewKind first_view;
    float side_angle;   /* between the sides that a view can face, in radians */
    float lowest_pitch; /* in degrees */
} SUBJECTS[SUBJECT_COUNT] = {
    [SUBJECT_DEEP_WELL] = {WELL_VIEWS, VIEW_CLOSE, GLM_PI_2f, -80},
    [SUBJECT_SHARED_WELL] = {SHARED_VIEWS, VIEW_CLOSE, GLM_PI_2f, -80},
    [SUBJECT_FLAT_WELL] = {WELL_VIEWS, VIEW_WHOLE, GLM_PIf, -80},
    [SUBJECT_BOARD] = {BOARD_VIEWS, VIEW_WHOLE, GLM_PI_2f, 0},
};

Camera camera_new(Cell well, CameraSubject subject, ViewKind view)
{
    Camera camera = {.well = well, .subject = subject, .framing_goal = {0, (float)well.y}};
    camera.goal.landing = glms_vec3_scale(space_vector(well), 0.5F);
    camera_set_view(&camera, view);
    camera_settle(&camera);
    return camera;
}

void camera_orbit(Camera *camera, float yaw, float pitch)
{
    bool flying = camera->goal.flight > 0;
    float lowest = flying ? -GLM_PI_2f : glm_rad(SUBJECTS[camera->subject].lowest_pitch);
    for (int i = 0; i < 2; i++) {
        CameraPose *pose = i ? &camera->goal : &camera->now;
        pose->yaw += flying ? -yaw : yaw;
        pose->pitch = glm_clamp(pose->pitch + (flying ? -pitch : pitch), lowest, GLM_PI_2f);
    }
}

/* The pan's limit keeps the well inside the viewport at any zoom, since camera_target scales the
 * pan. */
void camera_pan(Camera *camera, float right, float up)
{
    if (right == 0 && up == 0) return;
    if (camera->goal.flight > 0) {
        camera_fly(camera, right, up, 0);
        return;
    }
    Projection projection = projection_aimed(camera->now.yaw, camera->now.pitch);
    float scale = 1 / fminf(camera->now.zoom, 1);
    vec3s pan = v3_along(v3_along(camera->now.pan, projection.right, scale * right), projection.up,
                         scale * up);
    float height = camera->subject == SUBJECT_BOARD ? (float)camera->well.z
                                                    : camera->framing.high - camera->framing.low;
    float reach = 0.45F * fminf((float)int_max(camera->well.x, camera->well.z), height);
    camera->now.pan = glms_vec3_scale(pan, reach / fmaxf(glms_vec3_norm(pan), reach));
    camera->goal.pan = camera->now.pan;
}

void camera_zoom(Camera *camera, float factor)
{
    if (camera->goal.flight > 0)
        camera_fly(camera, 0, 0, -10 * logf(glm_clamp(factor, 0.01F, 100)));
    else
        camera->goal.zoom = glm_clamp(camera->goal.zoom * factor, NEAREST_ZOOM, FARTHEST_ZOOM);
}

void camera_swing(Camera *camera, int quarters)
{
    camera->goal.yaw += (float)quarters * GLM_PI_2f;
}

static CameraPose pose_of_view(const Camera *camera, ViewKind view)
{
    float side_angle = SUBJECTS[camera->subject].side_angle;
    const Angles *angles = &SUBJECTS[camera->subject].views[view];
    return (CameraPose){.yaw = roundf(camera->goal.yaw / side_angle) * side_angle +
                               glm_rad(angles->yaw),
                        .pitch = glm_rad(angles->pitch),
                        .zoom = 1,
                        .closeness = view == VIEW_CLOSE,
                        .landing = camera->goal.landing,
                        .eye = camera->goal.eye};
}

void camera_set_view(Camera *camera, ViewKind view)
{
    camera->view = (ViewKind)int_max((int)view, (int)SUBJECTS[camera->subject].first_view);
    camera->goal = pose_of_view(camera, camera->view);
    camera->coast = GLMS_VEC2_ZERO;
}

vec2s camera_offset(const Camera *camera)
{
    CameraPose centred = pose_of_view(camera, camera->view);
    return (vec2s){{camera->goal.yaw - centred.yaw, camera->goal.pitch - centred.pitch}};
}

/* How far apart two poses are. The landing counts only when zoomed in, as it has no effect
 * otherwise. */
static float pose_distance(const CameraPose *a, const CameraPose *b)
{
    return fabsf(a->yaw - b->yaw) + fabsf(a->pitch - b->pitch) + fabsf(a->zoom - b->zoom) +
           fabsf(a->closeness - b->closeness) + fabsf(a->flight - b->flight) +
           glms_vec3_distance(a->pan, b->pan) + glms_vec3_distance(a->eye, b->eye) +
           (a->zoom < 1 ? glms_vec3_distance(a->landing, b->landing) : 0);
}

void camera_next_view(Camera *camera)
{
    CameraPose centred = pose_of_view(camera, camera->view);
    if (camera->goal.flight > 0) return;
    bool moved = pose_distance(&camera->goal, &centred) > 0.02F;
    camera_set_view(camera, moved ? camera->view : (camera->view + 1) % VIEW_COUNT);
}

void camera_follow(Camera *camera, const Camera *leader)
{
    if (camera->now.flight + camera->goal.flight > 0) return;
    camera->view = leader->view;
    for (int i = 0; i < 2; i++) {
        CameraPose *pose = i ? &camera->goal : &camera->now;
        vec3s landing = pose->landing;
        *pose = i ? leader->goal : leader->now;
        pose->landing = landing;
    }
}

/* A cubic from one value at some speed to another at rest; `t` runs from 0 to 1. */
static float glide(float from, float speed, float to, float t)
{
    return glm_lerp(from, to, t * t * (3 - 2 * t)) + speed * t * (1 - t) * (1 - t);
}

static float glide_speed(float from, float speed, float to, float t)
{
    return (to - from) * 6 * t * (1 - t) + speed * (1 - t) * (1 - 3 * t);
}

void camera_set_framing(Camera *camera, Framing framing)
{
    Framing *from = &camera->framing_from;
    Framing *speed = &camera->framing_speed;
    Framing *goal = &camera->framing_goal;
    if (framing.low == goal->low && framing.high == goal->high) return;
    float t = camera->framing_progress;
    float seconds = framing.low < camera->framing.low ? FRAMING_DOWN_SECONDS : FRAMING_SECONDS;
    float scale = seconds / camera->framing_seconds;
    *speed = (Framing){scale * glide_speed(from->low, speed->low, goal->low, t),
                       scale * glide_speed(from->high, speed->high, goal->high, t)};
    *from = camera->framing;
    *goal = framing;
    camera->framing_progress = 0;
    camera->framing_seconds = seconds;
}

void camera_take_off(Camera *camera, vec3s eye)
{
    camera->before_flight = camera->goal;
    camera->now.eye = camera->goal.eye = eye;
    camera->goal.flight = 1;
}

void camera_fly(Camera *camera, float right, float up, float forward)
{
    Projection axes = projection_aimed(camera->now.yaw, camera->now.pitch);
    vec3s eye = v3_along(v3_along(camera->goal.eye, axes.right, right), axes.back, -forward);
    camera->goal.eye =
        glms_vec3_clamp(v3_along(eye, GLMS_YUP, up), -FARTHEST_FLIGHT, FARTHEST_FLIGHT);
}

void camera_land(Camera *camera)
{
    CameraPose back = camera->before_flight;
    back.yaw = camera->now.yaw + remainderf(back.yaw - camera->now.yaw, 2 * GLM_PIf);
    back.eye = camera->now.eye;
    camera->goal = back;
    camera->coast = GLMS_VEC2_ZERO;
}

static void update_framing(Camera *camera, float seconds)
{
    float t = fminf(camera->framing_progress + seconds / camera->framing_seconds, 1);
    camera->framing_progress = t;
    Framing from = camera->framing_from;
    Framing speed = camera->framing_speed;
    Framing goal = camera->framing_goal;
    camera->framing = t >= 1 ? goal
                             : (Framing){glide(from.low, speed.low, goal.low, t),
                                         glide(from.high, speed.high, goal.high, t)};
}

static void coast(Camera *camera, float seconds)
{
    float left = expf(-seconds / COAST_SECONDS);
    vec2s turn = glms_vec2_scale(camera->coast, COAST_SECONDS * (1 - left));
    camera_orbit(camera, turn.x, turn.y);
    camera->coast =
        glms_vec2_scale(camera->coast, glms_vec2_norm(camera->coast) > 0.03F ? left : 0);
}

void camera_update(Camera *camera, float seconds)
{
    update_framing(camera, seconds);
    if (glms_vec2_norm2(camera->coast) > 0) coast(camera, seconds);

    CameraPose *now = &camera->now;
    CameraPose *goal = &camera->goal;
    float whole_turns = roundf(goal->yaw / (2 * GLM_PIf)) * 2 * GLM_PIf;
    now->yaw -= whole_turns;
    goal->yaw -= whole_turns;

    float t = 1 - expf(-seconds / EASE_SECONDS);
    *now = (CameraPose){glm_lerp(now->yaw, goal->yaw, t),
                        glm_lerp(now->pitch, goal->pitch, t),
                        glm_lerp(now->zoom, goal->zoom, t),
                        glm_lerp(now->closeness, goal->closeness, t),
                        glm_lerp(now->flight, goal->flight, t),
                        glms_vec3_lerp(now->pan, goal->pan, t),
                        glms_vec3_lerp(now->landing, goal->landing, t),
                        glms_vec3_lerp(now->eye, goal->eye, t)};
    if (pose_distance(now, goal) < 0.002F) *now = *goal;
}

void camera_settle(Camera *camera)
{
    camera->now = camera->goal;
    camera->framing = camera->framing_goal;
    camera->framing_progress = 1;
    camera->framing_seconds = FRAMING_SECONDS;
}

bool camera_at_rest(const Camera *camera)
{
    return pose_distance(&camera->now, &camera->goal) == 0 && glms_vec2_norm2(camera->coast) == 0 &&
           (camera->framing_progress == 1 || camera->now.closeness == 0);
}

float camera_overhead(const Camera *camera)
{
    return glm_smoothstep(glm_rad(62), glm_rad(82), camera->now.pitch);
}

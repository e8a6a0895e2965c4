#include "view/motion.h"

static const float SLIDE_SECONDS = 0.07F, TURN_SECONDS = 0.11F, NUDGE_SECONDS = 0.12F;
static const float HEAD_START = 0.008F; /* so that the very next frame shows the press */
static const float LONGEST_LAG = 1.5F;  /* cells */
static const float NUDGE_CELLS = 0.13F, NUDGE_RADIANS = 0.14F;

static vec3s travelling(const Motion *motion)
{
    float t = progress(motion->slide_age, 0, motion->travel_seconds);
    vec3s place = glms_vec3_lerp(motion->from, motion->to, t);
    bool climbs = motion->to.y > motion->from.y;
    place.y = glm_lerp(motion->from.y, motion->to.y,
                       climbs ? glm_ease_cubic_out(t) : glm_ease_cubic_in(t));
    place.y += climbs ? 0.6F * t * (1 - t) : 0;
    return place;
}

static vec3s sliding(const Motion *motion)
{
    if (motion->travel_seconds > 0) return travelling(motion);
    return glms_vec3_lerp(motion->from, motion->to,
                          glm_ease_quad_out(progress(motion->slide_age, 0, SLIDE_SECONDS)));
}

static versors turning(const Motion *motion)
{
    float t = glm_ease_cubic_out(progress(motion->turn_age, 0, TURN_SECONDS));
    if (t >= 1) return motion->turn_to;
    return glms_quat_normalize(glms_quat_slerp(motion->turn_from, motion->turn_to, t));
}

static float lean(const Motion *motion)
{
    return motion->nudge_age < NUDGE_SECONDS ? sinf(GLM_PIf * motion->nudge_age / NUDGE_SECONDS)
                                             : 0;
}

Motion motion_at(const Pose *pose)
{
    vec3s pivot = space_doubled(pose->pivot);
    versors rotation = space_rotation(&pose->orientation);
    return (Motion){pivot,        pivot,         rotation, rotation, SLIDE_SECONDS,
                    TURN_SECONDS, NUDGE_SECONDS, 0,        0};
}

void motion_chase(Motion *motion, const Pose *pose)
{
    Motion goal = motion_at(pose);
    if (!glms_vec3_eqv(goal.to, motion->to)) {
        vec3s lag = glms_vec3_sub(sliding(motion), goal.to);
        motion->from =
            v3_along(goal.to, lag, LONGEST_LAG / fmaxf(glms_vec3_norm(lag), LONGEST_LAG));
        motion->to = goal.to;
        motion->slide_age = HEAD_START;
    }
    if (fabsf(glms_quat_dot(goal.turn_to, motion->turn_to)) < 0.99F) {
        motion->turn_from = turning(motion);
        /* q and -q are one rotation; the nearer of the two gives the short way round. */
        if (glms_quat_dot(motion->turn_from, goal.turn_to) < 0) glm_vec4_negate(goal.turn_to.raw);
        motion->turn_to = goal.turn_to;
        motion->turn_age = HEAD_START;
    }
}

void motion_travel(Motion *motion, const Pose *pose, float seconds)
{
    vec3s here = sliding(motion);
    motion_chase(motion, pose);
    motion->from = here;
    motion->travel_seconds = seconds;
}

float motion_stride(const Motion *motion)
{
    bool walks = motion->from.x != motion->to.x || motion->from.z != motion->to.z;
    return walks && motion->slide_age < motion->travel_seconds
               ? motion->slide_age / motion->travel_seconds
               : 0;
}

void motion_nudge(Motion *motion, Command refused)
{
    motion->refused = refused;
    motion->nudge_age = 0;
}

void motion_update(Motion *motion, float seconds)
{
    motion->slide_age += seconds;
    motion->turn_age += seconds;
    motion->nudge_age += seconds;
}

vec3s motion_pivot(const Motion *motion)
{
    float cells = command_is_turn(motion->refused) ? 0 : NUDGE_CELLS * lean(motion);
    return v3_along(sliding(motion), space_vector(command_vector(motion->refused)), cells);
}

versors motion_rotation(const Motion *motion)
{
    if (!command_is_turn(motion->refused)) return turning(motion);
    vec3s axis = space_vector(command_vector(motion->refused));
    return glms_quat_mul(glms_quatv(NUDGE_RADIANS * lean(motion), axis), turning(motion));
}

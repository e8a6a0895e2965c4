#include "view/draw/scenery.h"

#include "view/camera/camera.h"

SceneryAnchor scenery_anchor(const Scenery *scenery, Cell well, int span, float height)
{
    if (!scenery->look) return (SceneryAnchor){.voxel = 0};
    vec3s size = space_vector(well);
    float voxel = (float)span / WELL_VOXELS;
    float floor = (float)scenery->look->floor;
    vec3s half = v3(size.x / 2 / voxel + CLEAR_MARGIN, 0, size.z / 2 / voxel + CLEAR_MARGIN);
    vec3s low = v3(0.5F - half.x, floor + 0.05F, 0.5F - half.z);
    vec3s high = v3(0.5F + half.x, floor + (height + FLOOR_DEPTH) / voxel, 0.5F + half.z);
    const Showcase *showcase = &scenery->showcase;
    return (SceneryAnchor){
        v3_along(v3(size.x / 2, -FLOOR_DEPTH, size.z / 2), v3(0.5F, floor, 0.5F), -voxel),
        voxel,
        glms_vec3_lerp(low, showcase->low, showcase->amount),
        glms_vec3_lerp(high, showcase->high, showcase->amount),
        low.y + 0.01F,
        showcase->amount > 0};
}

Projection scenery_aim(const Scenery *scenery, const SceneryAnchor *anchor, Projection projection,
                       Rect viewport)
{
    const Showcase *showcase = &scenery->showcase;
    float t = showcase->amount;
    if (!scenery->look || t == 0) return projection;
    vec3s size = glms_vec3_sub(showcase->high, showcase->low);
    float focal = 1.6F * fmaxf(fminf(viewport.h, 1.2F * viewport.w), 1);
    float distance = (1.7F * fmaxf(size.y, size.x) + 36) * anchor->voxel;
    vec3s target = anchor_to_cells(anchor, glms_vec3_center(showcase->low, showcase->high));

    /* The eye swings round a point that glides from one subject to the other. */
    float own_distance =
        fmaxf(glms_vec3_dot(glms_vec3_sub(projection.eye, target), projection.back), 1);
    vec3s own_target = v3_along(projection.eye, projection.back, -own_distance);
    float yaw = atan2f(-projection.right.z, projection.right.x);
    float pitch = asinf(glm_clamp(projection.back.y, -1, 1));
    Projection aimed = projection_aimed(yaw + t * remainderf(showcase->yaw - yaw, 2 * GLM_PIf),
                                        glm_lerp(pitch, showcase->pitch, t));
    aimed.eye = v3_along(glms_vec3_lerp(own_target, target, t), aimed.back,
                         glm_lerp(own_distance, distance, t));
    aimed.focal = glm_lerp(projection.focal, focal, t);
    aimed.centre_x = glm_lerp(projection.centre_x, viewport.x + viewport.w / 2, t);
    aimed.centre_y = glm_lerp(projection.centre_y, viewport.y + viewport.h / 2, t);
    return aimed;
}

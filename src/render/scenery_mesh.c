#include "render/scenery_mesh.h"

#include "base/memory.h"

#include <string.h>

void scenery_mesh_add(SceneryMesh *mesh, const SceneryVertex corners[4])
{
    QuadBounds bounds = {glms_vec3_center(corners[0].at, corners[2].at), 0, corners->way};
    for (int i = 0; i < 4; i++)
        bounds.radius = fmaxf(bounds.radius, glms_vec3_distance2(bounds.centre, corners[i].at));
    bounds.radius = sqrtf(bounds.radius);
    arrput(mesh->bounds, bounds);
    memcpy(arraddnptr(mesh->vertices, 4), corners, 4 * sizeof *corners);
}

/* The six sides of a cube each get a different amount, so that its edges show. */
float scenery_mesh_sky_light(vec3s normal)
{
    vec3s squared = glms_vec3_mul(normal, normal);
    return 0.74F * squared.x + (normal.y > 0 ? 1 : 0.95F) * squared.y + 0.87F * squared.z;
}

float scenery_mesh_sun_light(vec3s normal, vec3s toward_sun)
{
    return glm_clamp_zo(2.6F * glms_vec3_dot(normal, toward_sun));
}

void scenery_mesh_add_ground(SceneryMesh *mesh, const Ground *ground)
{
    static const float RADII[] = {0, 34, 48, 66, 92, 130, 190, 290, 450, 750, 1400, 3500, 30000};
    static const float NEAR_UNTIL = 34, FAR_FROM = 130;
    enum { SECTORS = 16 };
    for (int i = 0; ground_exists(ground) && i < SECTORS * (COUNT_OF(RADII) - 1); i++) {
        SceneryVertex corners[4];
        for (int corner = 0; corner < 4; corner++) {
            float radius = RADII[i / SECTORS + corner / 2];
            float angle =
                2 * GLM_PIf * (float)((i + (corner == 1 || corner == 2)) % SECTORS) / SECTORS;
            Colour colour = colour_mix(ground->near, ground->far,
                                       sqrtf(progress(radius, NEAR_UNTIL, FAR_FROM)));
            /* A little low, so that voxels at its level lie on top of it. */
            corners[corner] = (SceneryVertex){
                v3(radius * cosf(angle), ground->level - 0.1F, radius * sinf(angle)),
                colour,
                255,
                255,
                WAY_UP,
                255};
        }
        scenery_mesh_add(mesh, corners);
    }
}

void scenery_mesh_add_sky(SceneryMesh *mesh, const SkyQuad *sky)
{
    for (const SkyQuad *quad = sky; quad < sky + LENGTH_OF(sky); quad++) {
        SceneryVertex corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = (SceneryVertex){quad->corners[i], quad->colours[i], .way = WAY_ANY};
        scenery_mesh_add(mesh, corners);
    }
}

void scenery_mesh_clear(SceneryMesh *mesh)
{
    ARRAY_CLEAR(mesh->vertices);
    ARRAY_CLEAR(mesh->bounds);
}

void scenery_mesh_free(SceneryMesh *mesh)
{
    arrfree(mesh->vertices);
    arrfree(mesh->bounds);
}

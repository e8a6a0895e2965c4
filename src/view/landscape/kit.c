#include "view/landscape/kit.h"

Cell kit_round(Cell centre, float radius, float turns)
{
    float angle = 2 * GLM_PIf * turns;
    return moved(centre, (int)lrintf(radius * cosf(angle)), 0, (int)lrintf(radius * sinf(angle)));
}

float kit_chance(int x, int z, int seed)
{
    return (float)(hash_mix(hash_mix(hash_mix(0, (uint64_t)x), (uint64_t)z), (uint64_t)seed) >>
                   48) /
           65536;
}

float kit_noise(int x, int z, float scale, int seed)
{
    vec2s place = {{(float)x / scale, (float)z / scale}};
    int left = (int)floorf(place.x);
    int near = (int)floorf(place.y);
    float across = glm_smooth(place.x - (float)left);
    return glm_lerp(
        glm_lerp(kit_chance(left, near, seed), kit_chance(left + 1, near, seed), across),
        glm_lerp(kit_chance(left, near + 1, seed), kit_chance(left + 1, near + 1, seed), across),
        glm_smooth(place.y - (float)near));
}

void kit_columns(Voxels *voxels, int reach, void (*build)(Voxels *voxels, int x, int z))
{
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++) build(voxels, x, z);
}

/* In large blocks, since it is seldom seen and each face costs as much as one that is. */
void kit_underside(Voxels *voxels, float radius, Paint paint, Paint deeper)
{
    enum { BLOCK = 6 };
    for (int x = -VOXEL_REACH; x < VOXEL_REACH; x += BLOCK) {
        for (int z = -VOXEL_REACH; z < VOXEL_REACH; z += BLOCK) {
            float inward = 1 - kit_distance(x, z, (Cell){-BLOCK / 2, 0, -BLOCK / 2}) / radius;
            int steps = (int)(inward * (4 + 2 * kit_chance(x, z, 7)) + 0.75F);
            if (inward > 0 && steps > 0)
                voxels_box(voxels, (Cell){x, -5, z},
                           (Cell){x + BLOCK - 1, -4 - 4 * steps, z + BLOCK - 1},
                           steps > 2 ? deeper : paint);
        }
    }
}

void kit_level(Voxels *voxels, Cell centre, float radius, Paint paint)
{
    voxels_cylinder(voxels, centre, radius, 30, AIR);
    voxels_cylinder(voxels, above(centre, -3), radius, 3, paint);
}

void kit_plaza(Voxels *voxels, Paint paint, Paint rim)
{
    kit_level(voxels, (Cell){0, 0, 0}, PLAZA_RADIUS, rim);
    voxels_cylinder(voxels, (Cell){0, -1, 0}, PLAZA_RADIUS - 1.2F, 1, paint);
}

void kit_house(Voxels *voxels, Cell foot, bool along_x, int height, Paint wall, Paint roof,
               Paint window)
{
    Cell along = {along_x, 0, !along_x};
    Cell across = {!along_x, 0, along_x};
    voxels_pillar(voxels, above(foot, -2), 2, height + 2, wall);
    for (int step = 0; step < 3; step++) {
        Cell half = cell_add(cell_scale(along, 2), cell_scale(across, 3 - step - (step > 0)));
        voxels_box(voxels, cell_sub(above(foot, height + step), half),
                   cell_add(above(foot, height + step), half), roof);
    }
    for (int y = 1; y < height; y += 2) {
        for (int side = -1; side <= 1; side += 2) {
            voxels_put(voxels, cell_add(above(foot, y), cell_scale(along, 2 * side)), window);
            for (int end = -1; end <= 1; end += 2)
                voxels_put(voxels,
                           cell_add(above(foot, y),
                                    cell_add(cell_scale(across, 2 * side), cell_scale(along, end))),
                           window);
        }
    }
}

void kit_lamp_post(Voxels *voxels, Cell foot, int height, Paint post, Paint lamp)
{
    voxels_pillar(voxels, foot, 0, height, post);
    voxels_put(voxels, above(foot, height), lamp);
}

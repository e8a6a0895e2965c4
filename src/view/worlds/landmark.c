#include "view/worlds/landmark.h"

#include "base/memory.h"

enum { REACH = 13, HEIGHT = 44 }; /* round its site, beyond which a landmark has no cubes */

static void list_cubes(Landmark *landmark, const Voxels *voxels, Cell site)
{
    ARRAY_CLEAR(landmark->cubes);
    Box *box = &landmark->box;
    *box = (Box){site, site};
    for (int y = -1; y < HEIGHT; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            for (int z = -REACH; z <= REACH; z++) {
                Cell cell = cell_add(site, (Cell){x, y, z});
                LandmarkCube cube = {cell, voxels_at(voxels, cell)};
                if (!cube.paint) continue;
                arrput(landmark->cubes, cube);
                *box = cells_box(&(Cells){3, {box->min, box->max, cell}});
            }
        }
    }
}

void landmark_plan(Landmark *landmark, Voxels *scratch, const World *world, int size)
{
    voxels_clear(scratch);
    world->build_landmark(scratch, *world->site, size);
    list_cubes(landmark, scratch, *world->site);
    int start = world->site->y + 2 * (size - 1);
    landmark->standing = 0;
    while (landmark->cubes[landmark->standing].cell.y < start) landmark->standing++;
}

int landmark_built(const Landmark *landmark, float share)
{
    return landmark->standing +
           (int)(glm_clamp_zo(share) * (float)(LENGTH_OF(landmark->cubes) - landmark->standing));
}

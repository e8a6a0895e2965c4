#include "view/voxels.h"

#include <stdlib.h>
#include <string.h>

static bool inside(Cell cell)
{
    return cell.x >= -VOXEL_REACH && cell.x < VOXEL_REACH && cell.z >= -VOXEL_REACH &&
           cell.z < VOXEL_REACH && cell.y >= -VOXEL_DEPTH && cell.y < VOXEL_LAYERS - VOXEL_DEPTH;
}

/* The paint of an empty cell is never read. */
void voxels_clear(Voxels *voxels)
{
    memset(voxels->columns, 0, sizeof voxels->columns);
}

Paint voxels_at(const Voxels *voxels, Cell cell)
{
    Cell index = cell_add(cell, (Cell){VOXEL_REACH, VOXEL_DEPTH, VOXEL_REACH});
    bool filled = inside(cell) && (voxels->columns[index.x][index.z] >> index.y & 1);
    return filled ? voxels->paint[index.x][index.z][index.y] : AIR;
}

int voxels_top(const Voxels *voxels, int x, int z)
{
    VoxelColumn column =
        inside((Cell){x, 0, z}) ? voxels->columns[x + VOXEL_REACH][z + VOXEL_REACH] : 0;
    return (column ? VOXEL_LAYERS - __builtin_clzll(column) : 0) - VOXEL_DEPTH;
}

void voxels_put(Voxels *voxels, Cell cell, Paint paint)
{
    if (!inside(cell)) return;
    Cell index = cell_add(cell, (Cell){VOXEL_REACH, VOXEL_DEPTH, VOXEL_REACH});
    VoxelColumn *column = &voxels->columns[index.x][index.z];
    *column = (*column & ~(UINT64_C(1) << index.y)) | (VoxelColumn)(paint != AIR) << index.y;
    voxels->paint[index.x][index.z][index.y] = paint;
}

void voxels_box(Voxels *voxels, Cell from, Cell to, Paint paint)
{
    Box box = cells_box(&(Cells){2, {from, to}});
    for (int x = box.min.x; x <= box.max.x; x++)
        for (int z = box.min.z; z <= box.max.z; z++)
            for (int y = box.min.y; y <= box.max.y; y++) voxels_put(voxels, (Cell){x, y, z}, paint);
}

void voxels_line(Voxels *voxels, Cell from, Cell to, Paint paint)
{
    Cell span = cell_sub(to, from);
    int steps = int_max(int_max(abs(span.x), abs(span.y)), int_max(abs(span.z), 1));
    for (int step = 0; step <= steps; step++) {
        vec3s at = v3_along(space_vector(from), space_vector(span), (float)step / (float)steps);
        voxels_put(voxels, (Cell){(int)lrintf(at.x), (int)lrintf(at.y), (int)lrintf(at.z)}, paint);
    }
}

void voxels_pillar(Voxels *voxels, Cell foot, int reach, int height, Paint paint)
{
    if (height > 0)
        voxels_box(voxels, cell_add(foot, (Cell){-reach, 0, -reach}),
                   cell_add(foot, (Cell){reach, height - 1, reach}), paint);
}

void voxels_cylinder(Voxels *voxels, Cell foot, float radius, int height, Paint paint)
{
    for (int x = -(int)radius; x <= (int)radius && height > 0; x++) {
        int z = (int)sqrtf(radius * radius - (float)(x * x));
        voxels_box(voxels, cell_add(foot, (Cell){x, 0, -z}),
                   cell_add(foot, (Cell){x, height - 1, z}), paint);
    }
}

void voxels_ball(Voxels *voxels, Cell centre, float radius, float rise, Paint paint)
{
    for (int y = -(int)rise; y <= (int)rise; y++) {
        float share = (float)y / rise;
        voxels_cylinder(voxels, cell_add(centre, (Cell){0, y, 0}),
                        radius * sqrtf(1 - share * share), 1, paint);
    }
}

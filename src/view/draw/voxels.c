#include "view/draw/voxels.h"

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

void voxels_block(Voxels *voxels, Cell foot, Block block)
{
    for (int x = block.x; x < block.x + block.width; x++)
        for (int z = block.z; z < block.z + block.depth; z++)
            for (int y = block.y; y < block.y + block.height; y++)
                voxels_put(voxels, cell_add(foot, (Cell){x, y, z}), block.paint);
}

void voxels_pillar(Voxels *voxels, Cell foot, int reach, int height, Paint paint)
{
    int side = 2 * reach + 1;
    voxels_block(voxels, foot, (Block){-reach, 0, -reach, side, height, side, paint});
}

void voxels_model(Voxels *voxels, const Model *model, Cell foot, int quarters, Paint own)
{
    for (int i = 0; i < model->count; i++) {
        Block b = model->blocks[i];
        for (int turn = 0; turn < quarters; turn++)
            b = (Block){b.z, b.y, 1 - b.x - b.width, b.depth, b.height, b.width, b.paint};
        if (b.paint == OWN) b.paint = own;
        voxels_block(voxels, foot, b);
    }
}

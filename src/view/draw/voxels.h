/* A grid of coloured cubes, for scenery, and the shapes to build it from. The origin is in the
 * middle, at ground level. Whatever falls outside the grid is left out. */
#pragma once

#include "view/draw/model.h"
#include "view/space.h"

enum {
    VOXEL_REACH = 48, /* x and z run from -VOXEL_REACH up to it */
    VOXEL_SIDE = 2 * VOXEL_REACH,
    VOXEL_DEPTH = 24, /* y runs from -VOXEL_DEPTH */
    VOXEL_LAYERS = 64,
};

/* Bit y + VOXEL_DEPTH stands for height y. */
typedef uint64_t VoxelColumn;

/* Both are indexed by x + VOXEL_REACH, then z + VOXEL_REACH. It starts zeroed. */
typedef struct {
    VoxelColumn columns[VOXEL_SIDE][VOXEL_SIDE];
    Paint paint[VOXEL_SIDE][VOXEL_SIDE][VOXEL_LAYERS];
} Voxels;

void voxels_clear(Voxels *voxels);
Paint voxels_at(const Voxels *voxels, Cell cell);

/* The height just above the column's highest cube, or -VOXEL_DEPTH if it has none. */
int voxels_top(const Voxels *voxels, int x, int z);

void voxels_put(Voxels *voxels, Cell cell, Paint paint);

/* The block's place is counted from `foot`. */
void voxels_block(Voxels *voxels, Cell foot, Block block);

/* Square, 2 * reach + 1 wide, and with `foot` in the middle of its lowest layer. */
void voxels_pillar(Voxels *voxels, Cell foot, int reach, int height, Paint paint);

/* Each quarter turn takes +z toward +x. */
void voxels_model(Voxels *voxels, const Model *model, Cell foot, int quarters, Paint own);

/* Meshes the exposed faces of voxels, with their lighting baked in. */
#pragma once

#include "render/scenery_mesh.h"

typedef struct {
    const SceneryLook *look;
    const Voxels *voxels;
    const Voxels *also_shading; /* or NULL */
    int scale;
    /* Adds ambient occlusion, which takes about twice the quads, and leaves shadows to the shadow
     * map instead of baking them. */
    bool detailed;
} VoxelSource;

void voxel_mesh_add(SceneryMesh *mesh, const VoxelSource *source);

/* Turns voxels into the quads of their open faces, with the light baked into the corners. Faces
 * that look alike are merged: a software renderer pays for every triangle. */
#pragma once

#include "view/scenery.h"

enum { FACE_WAYS = 6 }; /* +x, -x, +y, -y, +z, -z */

typedef struct {
    int8_t x, y, z;
    int8_t way;
    Colour colour; /* its alpha is 0 for a lamp */
} SceneryVertex;

/* It starts as {0}. */
typedef struct {
    SceneryVertex *vertices;  /* an stb_ds array, with four for each quad */
    int first[FACE_WAYS + 1]; /* the quads that face each way begin here */
    struct MeshWork *work;
} SceneryMesh;

/* `creases` darkens the corners where cubes meet, which takes about twice the quads. */
void scenery_mesh_build(SceneryMesh *mesh, const Scenery *scenery, bool creases);
void scenery_mesh_free(SceneryMesh *mesh);

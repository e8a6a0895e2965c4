/* Draws the Scenery round a well, through that well's camera and into the same depth buffer. */
#pragma once

#include "render/painter.h"
#include "render/scenery_cull.h"
#include "render/sun_shadows.h"
#include "render/visible.h"

/* The land's mesh also has the far land and the ground. */
typedef enum { MESH_LAND, MESH_LANDMARK, MESH_SKY, MESH_LIFE, MESH_COUNT } MeshKind;

/* It starts as {0}. */
typedef struct {
    Scenery drawn; /* a copy of the last one, to tell what has changed */
    bool detailed;
    SceneryMesh meshes[MESH_COUNT];
    MeshBuffers buffers[MESH_COUNT];
    int near_quads; /* of the land's mesh: those that cast shadows */
    int drawings;   /* up to 2, to time the shaders' warm-up */
    CulledQuads culled;
    SortKey *keys;

    /* Only if it is detailed. */
    SunShadows shadows;
    Target reflection;
} SceneryPass;

typedef struct {
    bool land, life;
} SceneryChanges;

/* Takes this frame's scenery. `detailed` adds creases, a shadow map and reflections. */
SceneryChanges scenery_pass_take(SceneryPass *pass, const Scenery *scenery, bool detailed);

/* For detailed scenery, before each scenery_pass_land. It leaves another target bound. */
void scenery_pass_prepare(SceneryPass *pass, Painter *painter, const Scene *scene, Rect area);

/* Fills `area`, but skips quads that the HUD's `covers` hide. It leaves clipping and the depth test
 * on. */
void scenery_pass_land(SceneryPass *pass, Painter *painter, const SceneView *view, Rect area,
                       const Covers *covers);

/* Draws what moves, over the still picture. Blending must be on. */
void scenery_pass_life(SceneryPass *pass, Painter *painter, const SceneView *view, Rect area,
                       const Covers *covers);

void scenery_pass_free(SceneryPass *pass);

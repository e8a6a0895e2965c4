/* Draws the Scenery: its sky, and its voxels from a mesh that is kept on the graphics card. */
#pragma once

#include "render/painter.h"

/* It starts as {0}. */
typedef struct {
    Scenery drawn; /* a copy of the last one, to tell what has changed */
    bool detailed;
    SceneryMesh mesh;
} SceneryPass;

/* Takes this frame's scenery, and returns whether its voxels would be drawn differently. `detailed`
 * adds creases, and shows each cube of a flat surface. */
bool scenery_pass_take(SceneryPass *pass, Painter *painter, const Scenery *scenery, bool detailed);

void scenery_pass_sky(const SceneryPass *pass, Painter *painter);

/* Draws the voxels that are nearer than what the target's depth has. */
void scenery_pass_land(const SceneryPass *pass, Painter *painter);

void scenery_pass_free(SceneryPass *pass);

/* Turns a world's moving things (its Life) into quads for one camera. They are sorted from far to
 * near, because they are drawn over the cached still picture and must not write to its depth. */
#pragma once

#include "render/scenery_mesh.h"
#include "render/visible.h"

/* `keys` is an stb_ds array to work in. */
void life_mesh_build(SceneryMesh *mesh, const Scenery *scenery, const Projection *projection,
                     SortKey **keys);

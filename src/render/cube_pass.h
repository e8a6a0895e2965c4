/* Draws one Scene: its shadow map, its still lists and its live lists. */
#pragma once

#include "render/damage.h"
#include "render/painter.h"
#include "render/target.h"
#include "render/visible.h"

/* It starts as {0}. */
typedef struct {
    Scene drawn; /* a copy of the last one, to tell what has changed */
    Rect still_bounds, live_bounds;
    Target shadows;
    bool shadows_stale;
    Visible visible;
} CubePass;

/* Takes this frame's scene, for the other functions to draw, and adds where it has changed to
 * `damage`. Returns the area in which its still picture has changed. */
Rect cube_pass_take(CubePass *pass, const Scene *scene, Damage *damage);

/* Redraws the shadow map if the solid cubes have changed. It may bind another target. */
void cube_pass_shadows(CubePass *pass, Painter *painter);

/* The still picture is these two, in this order. */
void cube_pass_walls(CubePass *pass, Painter *painter);

/* `shadows` has the WITH_ bits for them. Without multisampling, cubes fade their own edges. */
void cube_pass_still(CubePass *pass, Painter *painter, int shadows, bool multisampled);

/* The target must have the depth that cube_pass_still left. */
void cube_pass_live(CubePass *pass, Painter *painter);

void cube_pass_free(CubePass *pass);

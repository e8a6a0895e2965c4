/* Draws the HUD's canvases over the picture. Whatever lies on its opaque cards (the covers) is
 * cached in a target of its own, since a software renderer copies a pixel ten times as fast as it
 * draws one. */
#pragma once

#include "render/canvas_pass.h"
#include "render/damage.h"
#include "render/target.h"

enum { CANVAS_COUNT = 3 };

/* It starts as {0}. */
typedef struct {
    Canvas canvases[CANVAS_COUNT]; /* as last drawn: the backing, the still and the live one */
    Covers covers;
    Target cache; /* valid only inside the covers */
    Vertex *scratch;
} HudPass;

/* Takes this frame's canvases and font, and adds where they have changed to `damage`. The cache has
 * the shape `cache_shape`, and shares the depth buffer of `depth_owner`; if `cache_shape` is NULL,
 * there is no cache and no covers. Returns whether the covers have changed. */
bool hud_pass_take(HudPass *pass, Painter *painter, const DrawLists *lists,
                   const TargetShape *cache_shape, const Target *depth_owner, Damage *damage);

void hud_pass_draw(HudPass *pass, Painter *painter, const Target *picture);
void hud_pass_free(HudPass *pass);

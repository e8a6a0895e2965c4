/* Picks the quads of a mesh that one eye can see in one part of the window. */
#pragma once

#include "render/covers.h"
#include "render/scenery_mesh.h"

/* Only `projection` and `part` are required. */
typedef struct {
    Projection projection; /* in the mesh's own space */
    Rect part;
    const SceneryAnchor *keeps_clear;
    const Covers *covers;
    const SceneryLook *look;
    int near_quads; /* how many quads, from the first, are near land */
    bool finds_even;
} CullView;

/* Quads are grouped by the shader variant that they need. */
typedef enum {
    QUADS_EVEN, /* no haze or mist reaches them, so each is of one colour */
    QUADS_CUT,  /* they may hide the anchor's clear box, and so may be cut away */
    QUADS_PLAIN,
    QUAD_LISTS,
} QuadList;

/* stb_ds arrays, with six indices for each quad. */
typedef struct {
    uint32_t *lists[QUAD_LISTS];
} CulledQuads;

/* Takes the quads from `first` up to `end`, and keeps their order. */
void scenery_cull(CulledQuads *culled, const SceneryMesh *mesh, int first, int end,
                  const CullView *view);

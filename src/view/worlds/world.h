/* A world: how it looks, how its land and its landmark are built, and what lives in it. Each has a
 * file in this folder. docs/contributing/content.md says how to make one. */
#pragma once

#include "view/draw/scenery.h"
#include "view/world_id.h"

/* The Journey builds the first four sizes, and Together the largest. */
enum { LANDMARK_SIZES = 4, LARGEST_LANDMARK = 6 };

typedef struct {
    const char *landmark; /* "Great tree" */
    SceneryLook look;
    CubeMaterial material;

    /* The land includes what the well stands on: a square of WELL_VOXELS, with its top at
     * `look.floor`. */
    void (*build_land)(Voxels *voxels);

    /* The far land, in voxels BEYOND_SCALE times as large. */
    void (*build_beyond)(Voxels *voxels);

    /* If not NULL, it adds to the sky that `look` describes: see sky.h. */
    void (*build_sky)(SkyQuad **sky);

    /* A whole landmark on that spot, of a size from 1 to LARGEST_LANDMARK. */
    void (*build_landmark)(Voxels *voxels, Cell foot, int size);
    const Cell *site;

    void (*live)(Life *life);

    /* If not NULL, how far the landmark has risen so many seconds into the finale. */
    float (*lift)(float seconds);
} World;

/* Listed in world_view.c. NULL for the plain one. */
extern const World *const WORLDS[WORLD_COUNT];

extern const char *const WORLD_LABELS[WORLD_COUNT];

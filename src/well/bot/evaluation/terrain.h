/* The evaluation for a well of any size: a weighted sum of features of the stack. */
#pragma once

#include "well/bot/search/bitboard.h"

typedef enum {
    TERRAIN_STEP_1, /* neighbouring columns that differ by one layer */
    TERRAIN_STEP_2,
    TERRAIN_CLIFF, /* total of the differences greater than two */
    TERRAIN_PIT_1, /* columns one layer lower than all their neighbours */
    TERRAIN_PIT_2,
    TERRAIN_SHAFT, /* total depth of the pits deeper than two */
    TERRAIN_PEAK,  /* columns higher than all their neighbours */
    TERRAIN_HOLES,
    TERRAIN_HOLED_LAYERS,
    TERRAIN_LIDS,       /* cubes right over a hole */
    TERRAIN_BURIAL,     /* cubes over a column's highest hole */
    TERRAIN_OPEN_SIDES, /* faces by which a hole meets the open air */
    TERRAIN_WALL_GAP,   /* how far the columns along the walls lie under the mean height */
    TERRAIN_MASS,       /* the sum of the heights */
    TERRAIN_SPREAD,     /* the sum of their squared distances from the mean */
    TERRAIN_HEIGHT,
    TERRAIN_DANGER, /* the square of how far the stack reaches into the top layers */
    TERRAIN_COUNT,
} TerrainFeature;

typedef struct {
    int weights[TERRAIN_COUNT];
} Terrain;

/* Written by the tuner. */
extern const Terrain TERRAIN_TUNED;

/* Lower is better. */
int terrain_cost(const Terrain *terrain, const Bitboard *stack);

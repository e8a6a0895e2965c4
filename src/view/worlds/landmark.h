/* A landmark as a list of cubes, in the order in which it is built. */
#pragma once

#include "view/worlds/world.h"

typedef struct {
    Cell cell;
    Paint paint;
} LandmarkCube;

typedef struct {
    LandmarkCube *cubes; /* an stb_ds array */
    Box box;             /* round them all */
    int standing;        /* cubes that stand from the start; more for a larger size */
} Landmark;

/* Replaces the landmark's cubes, listed from the bottom up. Afterwards `scratch` holds only the
 * whole landmark. */
void landmark_plan(Landmark *landmark, Voxels *scratch, const World *world, int size);

/* How many cubes stand once that share of the work is done. */
int landmark_built(const Landmark *landmark, float share);

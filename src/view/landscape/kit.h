/* The parts that several worlds are made of. */
#pragma once

#include "base/memory.h"
#include "view/landscape/landscape.h"

/* The well stands over a round place of this radius, whose top is at height 0. */
#define PLAZA_RADIUS 10.5F

static inline Cell above(Cell cell, int height)
{
    return (Cell){cell.x, cell.y + height, cell.z};
}

static inline Cell moved(Cell cell, int x, int y, int z)
{
    return cell_add(cell, (Cell){x, y, z});
}

static inline float kit_distance(int x, int z, Cell from)
{
    return hypotf((float)(x - from.x), (float)(z - from.z));
}

/* The cell above the column's highest cube. */
static inline Cell kit_ground(const Voxels *voxels, int x, int z)
{
    return (Cell){x, voxels_top(voxels, x, z), z};
}

/* A point at that distance, so many turns round from +x. */
Cell kit_round(Cell centre, float radius, float turns);

/* Each from 0 to 1, and always the same. Noise changes smoothly over `scale` voxels. */
float kit_chance(int x, int z, int seed);
float kit_noise(int x, int z, float scale, int seed);

/* Calls `build` for every column within that distance of the middle. */
void kit_columns(Voxels *voxels, int reach, void (*build)(Voxels *voxels, int x, int z));

/* Rock that tapers away under an island, from height -4 down. */
void kit_underside(Voxels *voxels, float radius, Paint paint, Paint deeper);

/* Flattens the ground to just under `centre`. */
void kit_level(Voxels *voxels, Cell centre, float radius, Paint paint);

void kit_plaza(Voxels *voxels, Paint paint, Paint rim);

/* Its ridge runs along x, or else along z. */
void kit_house(Voxels *voxels, Cell foot, bool along_x, int height, Paint wall, Paint roof,
               Paint window);

void kit_lamp_post(Voxels *voxels, Cell foot, int height, Paint post, Paint lamp);

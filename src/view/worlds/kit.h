/* Helpers for building a world's land out of voxels. */
#pragma once

#include "base/memory.h"
#include "view/worlds/world.h"

enum { TILE_VOXELS = 4, MAP_TILES = VOXEL_SIDE / TILE_VOXELS };

typedef struct {
    int height; /* just above its top */
    Paint top, side;
} Tile;

/* The land from above, with -z at the top. A character that has no tile is a gap. */
typedef struct {
    char rows[MAP_TILES][MAP_TILES + 1];
    Tile tiles['~' + 1];
    int bottom;     /* of the tiles */
    Paint keels[2]; /* the rock that tapers away under them, near and deep */
    Paint crystal;  /* that hangs from it */
} Map;

typedef struct {
    const Model *model;
    int x, z;
    int quarters;
    Paint own;
} Furnishing;

static inline Cell above(Cell cell, int height)
{
    return (Cell){cell.x, cell.y + height, cell.z};
}

static inline Cell moved(Cell cell, int x, int y, int z)
{
    return cell_add(cell, (Cell){x, y, z});
}

/* A hash of the arguments, as a random number from 0 to 1. */
float kit_chance(int a, int b, int seed);

/* The same, as an integer from `least` to `most`, inclusive. */
int kit_between(int least, int most, int a, int seed);

/* The place of one of `count` things that are strewn between two distances from the middle. */
Cell kit_strewn(int index, int count, float nearest, float farthest);

void kit_map(Voxels *voxels, const Map *map);

/* Places each model on top of the highest voxel at its x and z. */
void kit_furnish(Voxels *voxels, const Furnishing *furnishings, int count);

/* Paves the square under the well. A narrow well leaves part of it visible. */
void kit_inlay(Voxels *voxels, int floor, Paint paint);

/* A pillar whose top and bottom edges are cut off: a bush, a treetop, a puff of cloud. */
void kit_puff(Voxels *voxels, Cell foot, int reach, int height, Paint paint);

/* It rises in ledges `step` high, which differ with the seed. From `cover.height` up, they are
 * topped with `cover.top`. */
void kit_mountain(Voxels *voxels, Cell foot, int reach, int step, int seed, Tile cover);

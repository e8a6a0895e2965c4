/* A shape in all its orientations, worked out once for a well.
 *
 * The fast search thinks in lanes. A lane is one orientation with the low corner of its box over
 * one (x, z), and a LayerMask holds all the heights of a lane at once. */
#pragma once

#include "well/piece.h"

enum { TURN_COUNT = 6, MAX_AREA = MAX_SIDE * MAX_SIDE, MAX_LANES = ORIENTATION_COUNT * MAX_AREA };

/* Bit f stands for orientation f. */
typedef uint32_t FacingSet;

typedef struct {
    int8_t x, y, z;
} Offset;

typedef struct {
    uint8_t facing;     /* that it leads to */
    uint8_t kick_count; /* 0 for a turn that the shape never makes */
    Offset kicks[KICK_COUNT];
} Turn;

/* One orientation, which has no lanes if the shape never takes it. Turns are numbered from
 * COMMAND_TURN_POS_X, and turn ^ 1 undoes a turn. */
typedef struct {
    Offset cubes[MAX_CUBES];    /* from the low corner of its box, nearest the pivot first */
    uint8_t columns[MAX_CUBES]; /* the same, as z * width + x */
    Offset corner;              /* from the pivot to that corner, doubled */
    Turn turns[TURN_COUNT];
    uint8_t twin;       /* the first orientation with the same cells */
    uint8_t undersides; /* cubes without one of its own right beneath */
    uint8_t layers;
    uint8_t span_x, span_z; /* its lanes, along each axis */
    uint16_t first_lane;
} Facing;

/* A pose, by its lane and the layer of its lowest cubes. */
typedef struct {
    uint8_t facing, x, y, z;
} Spot;

typedef struct {
    int cube_count;
    int lane_count;
    bool upright; /* so walls do not push its turns, and a kick need not touch where it was */
    Spot spawn;
    Facing facings[ORIENTATION_COUNT];
} Body;

/* Builds each body when it is first asked for. Starts zeroed. */
typedef struct {
    Cell well;
    uint64_t built;
    Body bodies[CATALOGUE_SIZE];
} BodyCache;

const Body *body_cached(BodyCache *cache, Shape shape, Cell well);

Spot body_spot(const Body *body, const Pose *pose);
Cells body_cells(const Body *body, Spot spot);

static inline int facing_lane(const Facing *facing, int x, int z)
{
    return facing->first_lane + z * facing->span_x + x;
}

static inline int facing_lane_count(const Facing *facing)
{
    return facing->span_x * facing->span_z;
}

static inline int body_lane(const Body *body, Spot spot)
{
    return facing_lane(&body->facings[spot.facing], spot.x, spot.z);
}

/* A Body is a shape with its 24 rotations and their kicks, precomputed for one size of well.
 *
 * The fast search works on lanes. A lane is one rotation with the low corner of its bounding box
 * over one (x, z). A LayerMask holds every height of a lane, so all are handled at once. */
#pragma once

#include "well/piece.h"

enum { TURN_COUNT = 6, MAX_AREA = MAX_SIDE * MAX_SIDE, MAX_LANES = ORIENTATION_COUNT * MAX_AREA };

/* Bit r stands for the rotation whose orientation_index is r. */
typedef uint32_t RotationSet;

typedef struct {
    int8_t x, y, z;
} Offset;

typedef struct {
    uint8_t rotation;   /* the rotation that it leads to */
    uint8_t kick_count; /* 0 for a turn that the shape never makes */
    Offset kicks[KICK_COUNT];
} Turn;

/* The shape in one orientation. It has no lanes if the shape can never take that orientation. Turns
 * are numbered from COMMAND_TURN_POS_X, so turn ^ 1 is the opposite turn. */
typedef struct {
    Offset cubes[MAX_CUBES];    /* from the low corner of its box, nearest the pivot first */
    uint8_t columns[MAX_CUBES]; /* the same, as z * width + x */
    Offset corner;              /* from the pivot to that corner, doubled */
    Turn turns[TURN_COUNT];
    uint8_t canonical;  /* the first rotation with the same cells */
    uint8_t undersides; /* cubes with none of the piece's own directly below */
    uint8_t layers;
    uint8_t span_x, span_z; /* the number of lanes along each axis */
    uint16_t first_lane;
} Rotation;

/* A pose in four bytes: a rotation, and the low corner of its bounding box. */
typedef struct {
    uint8_t rotation, x, y, z;
} PackedPose;

typedef struct {
    int cube_count;
    int lane_count;
    bool upright; /* turns by SRS: walls do not push it, and a kick need not touch its old cells */
    PackedPose spawn;
    Rotation rotations[ORIENTATION_COUNT];
} Body;

/* Builds each body when it is first asked for. Starts zeroed. */
typedef struct {
    Cell well;
    uint64_t built;
    Body bodies[CATALOGUE_SIZE];
} BodyCache;

const Body *body_cached(BodyCache *cache, Shape shape, Cell well);

PackedPose body_pack_pose(const Body *body, const Pose *pose);
Cells body_cells(const Body *body, PackedPose pose);

static inline int rotation_lane(const Rotation *rotation, int x, int z)
{
    return rotation->first_lane + z * rotation->span_x + x;
}

static inline int rotation_lane_count(const Rotation *rotation)
{
    return rotation->span_x * rotation->span_z;
}

static inline int body_lane(const Body *body, PackedPose pose)
{
    return rotation_lane(&body->rotations[pose.rotation], pose.x, pose.z);
}

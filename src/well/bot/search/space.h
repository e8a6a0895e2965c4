/* The poses in which a body fits among the settled cubes, and where its turns lead. These are the
 * rules of piece_step, applied to all the heights of a lane at once. */
#pragma once

#include "well/bot/search/bitboard.h"

/* Search effort is measured in nodes, never in time, so that a seed gives the same game on any
 * machine. A node is about the work of turning one lane once.
 *
 * A function that takes `NodeCount *budget` subtracts its work from it, returns false when it runs
 * out, and resumes when called again. */
typedef int NodeCount;

enum { NODES_UNLIMITED = INT32_MAX };

typedef struct {
    const Body *body;
    bool sinks; /* instant gravity; the caller sets it, and a search keeps it */
    LayerMask fits[MAX_LANES];
} Space;

/* Turning at any of the heights in `from` leads to `lane`, `rise` layers higher. */
typedef struct {
    LayerMask from;
    int lane, rise;
} TurnEdge;

/* One edge per kick, for open space and for each height at which the floor pushes the piece up. */
enum { MAX_TURN_EDGES = KICK_COUNT * MAX_CUBES };

void space_init(Space *space, const Body *body, const Bitboard *stack);

/* Finds where a turn leads from each of the heights at (x, z). Returns the number of edges. */
int space_turn(const Space *space, const Rotation *rotation, int x, int z, int turn,
               LayerMask heights, TurnEdge edges[MAX_TURN_EDGES]);

/* The heights at which a lane's body rests on something. */
static inline LayerMask space_rests(const Space *space, int lane)
{
    return space->fits[lane] & ~(space->fits[lane] << 1);
}

/* The heights at which the body can stay between two commands: with instant gravity, only where it
 * rests. */
static inline LayerMask space_stops(const Space *space, int lane)
{
    return space->sinks ? space_rests(space, lane) : space->fits[lane];
}

/* Where a body fits among the settled cubes, and where its turns take it: the rules of
 * piece_step, for all the heights of a lane at once. */
#pragma once

#include "well/bot/bitboard.h"

/* Thinking is measured in nodes, never in time, so that a seed gives the same game anywhere. A
 * node is about the work of one turn of one lane. Functions that take `Nodes *` count it down,
 * return false once it is spent, and go on from there when called again. */
typedef int NodeCount;

enum { NODES_UNLIMITED = INT32_MAX };

typedef struct {
    const Body *body;
    LayerMask fits[MAX_LANES];
} Space;

/* From the heights `from`, a turn leads into `lane`, higher by `rise`. */
typedef struct {
    LayerMask from;
    int lane, rise;
} TurnEdge;

/* Each kick, from the open well and from each height that the floor pushes up. */
enum { MAX_TURN_EDGES = KICK_COUNT * MAX_CUBES };

void space_init(Space *space, const Body *body, const Bitboard *stack);

/* Turns the facing at (x, z) from each of the heights. Returns the number of edges. */
int space_turn(const Space *space, const Rotation *rotation, int x, int z, int turn,
               LayerMask heights, TurnEdge edges[MAX_TURN_EDGES]);

/* The heights at which a lane's body rests on something. */
static inline LayerMask space_rests(const Space *space, int lane)
{
    return space->fits[lane] & ~(space->fits[lane] << 1);
}

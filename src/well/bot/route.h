/* The first command of a shortest path to one landing, from every pose.
 *
 * It is a breadth-first search backwards from the landing, which grows only until it meets the
 * piece. When gravity or a player moves the piece off the path, all that it has found still holds.
 */
#pragma once

#include "well/bot/space.h"

enum { COMMAND_BITS = 4 };

typedef struct {
    LayerMask known;
    LayerMask frontier[2];           /* found in the last round, and in this one */
    LayerMask command[COMMAND_BITS]; /* for each height, spelled out across these masks */
} RouteLane;

typedef struct {
    Space space;
    RouteLane lanes[MAX_LANES];
    int round;
    RotationSet frontier[2];
    RotationSet waiting; /* not yet grown in this round */
} Route;

void route_begin(Route *route, const Body *body, const Bitboard *stack, PackedPose landing);

/* Grows until it has a path from the spot, or knows that there is none. */
bool route_extend(Route *route, PackedPose pose, NodeCount *budget);

/* False if no path from there is known. The last command of a path is COMMAND_DROP. */
bool route_command(const Route *route, PackedPose pose, Command *command);

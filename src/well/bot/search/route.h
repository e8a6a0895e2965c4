/* Pathfinding to one landing: for any pose, the first command of a shortest path.
 *
 * The search is breadth-first, backwards from the landing, and grows only until it meets the piece.
 * Its results stay valid when gravity or the player moves the piece off the path. */
#pragma once

#include "well/bot/search/space.h"

enum { COMMAND_BITS = 4 };

typedef struct {
    LayerMask known;
    LayerMask frontier[2];           /* heights found in the previous round and in this one */
    LayerMask command[COMMAND_BITS]; /* bit y of command[b] is bit b of the command for height y */
} RouteLane;

typedef struct {
    Space space;
    RouteLane lanes[MAX_LANES];
    int round;
    RotationSet frontier[2];
    RotationSet waiting; /* not yet grown in this round */
} Route;

void route_begin(Route *route, const Body *body, const Bitboard *stack, PackedPose landing);

/* Searches until it has a path from the pose or knows that there is none, and then returns true. */
bool route_extend(Route *route, PackedPose pose, NodeCount *budget);

/* Returns false if no path from the pose is known. A path ends with COMMAND_DROP. */
bool route_command(const Route *route, PackedPose pose, Command *command);

#include "well/bot/evaluation/effort.h"

#include <stdlib.h>

enum { UNREACHED = 100 };

Effort effort_of(const Body *body)
{
    Effort effort = {.body = body};
    for (int r = 0; r < ORIENTATION_COUNT; r++) effort.turns[r] = UNREACHED;
    effort.turns[body->spawn.rotation] = 0;
    int queue[ORIENTATION_COUNT] = {body->spawn.rotation};
    for (int first = 0, count = 1; first < count; first++) {
        const Turn *turns = body->rotations[queue[first]].turns;
        for (const Turn *turn = turns; turn < turns + TURN_COUNT; turn++) {
            if (!turn->kick_count || effort.turns[turn->rotation] != UNREACHED) continue;
            effort.turns[turn->rotation] = effort.turns[queue[first]] + 1;
            queue[count++] = turn->rotation;
        }
    }
    return effort;
}

int effort_commands(const Effort *effort, PackedPose landing)
{
    const Body *body = effort->body;
    Offset spawned = body->rotations[body->spawn.rotation].corner;
    int fewest = UNREACHED;
    for (int r = 0; r < ORIENTATION_COUNT; r++) {
        const Rotation *rotation = &body->rotations[r];
        if (rotation->canonical != landing.rotation) continue;
        /* Turns leave the pivot where it is, and so shift the box's corner. */
        int x = body->spawn.x + (rotation->corner.x - spawned.x) / 2;
        int z = body->spawn.z + (rotation->corner.z - spawned.z) / 2;
        fewest = int_min(fewest, effort->turns[r] + abs(landing.x - x) + abs(landing.z - z));
    }
    return fewest;
}

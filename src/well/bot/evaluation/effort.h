/* A quick estimate of the turns and moves that take a new piece over a landing. It ignores the
 * stack; route.h finds the real path. */
#pragma once

#include "well/bot/search/body.h"

typedef struct {
    const Body *body;
    int turns[ORIENTATION_COUNT]; /* the fewest from the spawn to each rotation */
} Effort;

Effort effort_of(const Body *body);
int effort_commands(const Effort *effort, PackedPose landing);

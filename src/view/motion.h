/* Where the piece is drawn: it chases the pose that the rules gave it, and never holds them up. */
#ifndef WELLFALL_VIEW_MOTION_H
#define WELLFALL_VIEW_MOTION_H

#include "core/piece.h"
#include "view/space.h"

typedef struct {
    vec3s from, to;
    versors turn_from, turn_to;
    float slide_age, turn_age, nudge_age; /* in seconds */
    Command refused;
} Motion;

/* Jumps to the pose. */
Motion motion_at(const Pose *pose);

/* Sets off for the pose from wherever it is drawn now. */
void motion_chase(Motion *motion, const Pose *pose);

/* A small lean toward a step that was refused, and back. */
void motion_nudge(Motion *motion, Command refused);

void motion_update(Motion *motion, float seconds);
vec3s motion_pivot(const Motion *motion);
versors motion_rotation(const Motion *motion);

#endif

/* Smooths the drawn position and rotation of a piece, the climber or the flag. The rules move
 * things at once, and a Motion eases after them without ever delaying the game. */
#pragma once

#include "view/space.h"
#include "well/piece.h"

typedef struct {
    vec3s from, to;
    versors turn_from, turn_to;
    float slide_age, turn_age, nudge_age; /* in seconds */
    float travel_seconds;                 /* of a climber's step; 0 for a piece's quick slide */
    Command refused;
} Motion;

/* Jumps to the pose. */
Motion motion_at(const Pose *pose);

/* Starts easing toward the pose, from wherever it is drawn now. */
void motion_chase(Motion *motion, const Pose *pose);

/* The same at a steady pace, for the climber and the flag. A step up rises early, and a step down
 * falls late. */
void motion_travel(Motion *motion, const Pose *pose, float seconds);

/* How far through its step the climber is, from 0 to 1; 0 if it is not walking. */
float motion_stride(const Motion *motion);

/* A small lean toward a step that was refused, and back. */
void motion_nudge(Motion *motion, Command refused);

void motion_update(Motion *motion, float seconds);
vec3s motion_pivot(const Motion *motion);
versors motion_rotation(const Motion *motion);

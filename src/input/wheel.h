/* Touchpads and free-spinning wheels scroll by fractions of a notch. This adds them up, for
 * whatever moves in steps. */
#pragma once

/* Starts as {0}. */
typedef struct {
    float fraction;
} Wheel;

/* Returns the step that this completes: 1, -1 or 0. */
int wheel_turn(Wheel *wheel, float notches);

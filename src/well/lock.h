/* The lock delay: how long a grounded piece may still be steered. */
#pragma once

#include "well/rules.h"

typedef struct {
    int ticks;    /* spent on the ground since the last restart */
    int restarts; /* remaining restarts of the timer */
    int lowest;   /* the lowest layer that the piece has reached */
    bool touched; /* the piece has been grounded at least once */
} LockTimer;

LockTimer lock_new(const Rules *rules);

/* Call after each successful step. `steered` is true for a move or a turn and false for a fall, and
 * `layer` is the piece's lowest. Returns true if the piece is grounded and had no restart left. */
bool lock_after_step(LockTimer *lock, const Rules *rules, bool steered, int layer, bool grounded);

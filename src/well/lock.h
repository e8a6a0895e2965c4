/* The lock delay: how long a grounded piece may still be steered. */
#pragma once

#include "well/rules.h"

typedef struct {
    int ticks;    /* spent on the ground since the last restart */
    int restarts; /* left */
    int lowest;   /* the lowest layer that the piece has reached */
    bool touched; /* it has been grounded */
} LockTimer;

LockTimer lock_new(const Rules *rules);

/* Call after each successful step: a move or a turn is `steered`, a fall is not. `layer` is the
 * piece's lowest. Returns true if the piece now touches and had no restart left to spend. */
bool lock_after_step(LockTimer *lock, const Rules *rules, bool steered, int layer, bool grounded);

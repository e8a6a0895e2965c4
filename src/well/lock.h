/* The lock delay: how long a grounded piece may still be steered. */
#pragma once

#include "well/rules.h"

typedef struct {
    int ticks;    /* spent on the ground since the last restart */
    int restarts; /* remaining restarts of the timer */
    int lowest;   /* the lowest layer that the piece has reached */
    bool touched; /* the piece has been grounded at least once */
} LockTimer;

/* The delay at that level, and how often it may be restarted. */
int lock_delay_ticks(const Rules *rules, int level);
int lock_delay_restarts(const Rules *rules, int level);

/* For a piece that has just appeared, with its lowest cubes in `layer`. */
LockTimer lock_new(const Rules *rules, int level, int layer, bool grounded);

/* Call after each successful step. `steered` is true for a move or a turn and false for a fall, and
 * `layer` is the piece's lowest. Returns true if the piece is grounded and had no restart left. */
bool lock_after_step(LockTimer *lock, const Rules *rules, int level, bool steered, int layer,
                     bool grounded);

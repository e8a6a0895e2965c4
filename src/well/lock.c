#include "well/lock.h"

LockTimer lock_new(const Rules *rules)
{
    return (LockTimer){.restarts = rules->lock_restarts, .lowest = rules->well.y};
}

bool lock_after_step(LockTimer *lock, const Rules *rules, bool steered, int layer, bool grounded)
{
    bool exhausted = lock->touched && lock->restarts == 0;
    if (layer < lock->lowest) {
        *lock = (LockTimer){
            .restarts = rules->lock_restarts, .lowest = layer, .touched = lock->touched};
        exhausted = false;
    } else if (steered && lock->touched && !exhausted) {
        lock->ticks = 0;
        lock->restarts--;
    }
    lock->touched |= grounded;
    if (exhausted && grounded) lock->ticks = rules->lock_ticks;
    return exhausted && grounded;
}

#include "well/lock.h"

static int at_level(const Endgame *endgame, int level, int first, int last)
{
    if (!endgame->from_level || level <= endgame->from_level) return first;
    return first +
           (last - first) * (level - endgame->from_level) / (MAX_LEVEL - endgame->from_level);
}

int lock_delay_ticks(const Rules *rules, int level)
{
    return at_level(&rules->endgame, level, rules->lock_ticks, rules->endgame.lock_ticks);
}

int lock_delay_restarts(const Rules *rules, int level)
{
    return at_level(&rules->endgame, level, rules->lock_restarts, rules->endgame.lock_restarts);
}

LockTimer lock_new(const Rules *rules, int level, int layer, bool grounded)
{
    return (LockTimer){
        .restarts = lock_delay_restarts(rules, level), .lowest = layer, .touched = grounded};
}

bool lock_after_step(LockTimer *lock, const Rules *rules, int level, bool steered, int layer,
                     bool grounded)
{
    bool exhausted = lock->touched && lock->restarts == 0;
    if (layer < lock->lowest) {
        *lock = lock_new(rules, level, layer, lock->touched);
        exhausted = false;
    } else if (steered && lock->touched && !exhausted) {
        lock->ticks = 0;
        lock->restarts--;
    }
    lock->touched |= grounded;
    if (exhausted && grounded) lock->ticks = lock_delay_ticks(rules, level);
    return exhausted && grounded;
}

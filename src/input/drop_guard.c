#include "input/drop_guard.h"

enum { CHATTER_MICROS = 40000, BRUSH_MICROS = 40000 };

static const uint32_t DPAD = 1U << PAD_UP | 1U << PAD_RIGHT | 1U << PAD_DOWN | 1U << PAD_LEFT;

bool drop_guard_edge(DropGuard *guard, bool down, int64_t now)
{
    bool deliberate = down && now >= guard->chatter_until;
    guard->chatter_until = now + CHATTER_MICROS;
    return deliberate;
}

void drop_guard_wait(DropGuard *guard, Control direction)
{
    guard->waiting = 1U << direction;
}

Control drop_guard_update(DropGuard *guard, uint32_t down, uint32_t drops, int64_t now)
{
    if (down & DPAD & ~drops) guard->brush_until = now + BRUSH_MICROS;
    guard->waiting &= down & drops;
    if (!guard->waiting || now < guard->brush_until) return CONTROL_NONE;
    Control direction = PAD_UP;
    while (guard->waiting != 1U << direction) direction++;
    guard->waiting = 0;
    return direction;
}

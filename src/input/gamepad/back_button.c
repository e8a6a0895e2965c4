#include "input/gamepad/back_button.h"

enum { ROLL_MICROS = 150000, STICK_CHORD_MICROS = 350000, TAP_MICROS = 700000 };

bool back_button_update(BackButton *back, bool down, bool stick_pushed, int64_t now)
{
    bool tapped = back->down && !down && !back_button_is_held(back, now);
    if (down && !back->down)
        *back = (BackButton){.is_tap = true, .since = now, .sticks_from = now + ROLL_MICROS};
    back->down = down;
    if (stick_pushed && now < back->since + ROLL_MICROS)
        back->sticks_from = back->since + STICK_CHORD_MICROS;
    back->shifts_sticks = down && now >= back->sticks_from;
    return tapped;
}

bool back_button_shifts(const BackButton *back, int64_t now)
{
    return back->down && now - back->since >= ROLL_MICROS;
}

bool back_button_is_held(const BackButton *back, int64_t now)
{
    return back->down && (!back->is_tap || now - back->since > TAP_MICROS);
}

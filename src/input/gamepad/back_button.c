#include "input/gamepad/back_button.h"

enum {
    ROLL_MICROS = 150000,
    STICK_CHORD_MICROS = 350000,
    TAP_MICROS = 700000,
    HELP_MICROS = 3000000
};
enum { OVERLAP_MICROS = 80000 }; /* the longest that a rolling thumb is on both buttons */

bool back_button_update(BackButton *back, bool down, bool has_action, bool stick_pushed,
                        int64_t now)
{
    bool tapped = back->down && !down && !back_button_is_held(back, now);
    if (down && !back->down)
        *back = (BackButton){.has_action = has_action,
                             .is_tap = has_action,
                             .since = now,
                             .sticks_from = now + ROLL_MICROS};
    if (back->down && !down && !back->has_action && back->button_since == 0 &&
        now - back->since < STICK_CHORD_MICROS && !stick_pushed)
        back->help_until = now + HELP_MICROS;
    back->down = down;
    if (stick_pushed && now < back->since + ROLL_MICROS)
        back->sticks_from = back->since + STICK_CHORD_MICROS;
    back->shifts_sticks = down && (!back->has_action || now >= back->sticks_from);
    return tapped;
}

bool back_button_shifts(const BackButton *back, int64_t now)
{
    return back->down && now - back->since >= ROLL_MICROS;
}

bool back_button_makes_chord(const BackButton *back, bool button_down, int64_t now)
{
    if (!button_down) return back_button_shifts(back, now);
    /* Back was held long before. */
    if (back->button_since - back->since > TAP_MICROS) return back->down;
    return back_button_shifts(back, now - OVERLAP_MICROS) &&
           now - back->button_since >= OVERLAP_MICROS;
}

bool back_button_is_held(const BackButton *back, int64_t now)
{
    return back->down && (!back->is_tap || now - back->since > TAP_MICROS);
}

bool back_button_asks_for_help(const BackButton *back, int64_t now)
{
    return back_button_is_held(back, now) || now < back->help_until;
}

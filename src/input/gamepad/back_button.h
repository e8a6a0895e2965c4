/* A pad's Back button, which is a modifier: while it is held, other controls make chords. This
 * tells a chord from a roll, where a thumb slides from Back to another button and briefly holds
 * both.
 *
 * If Back has no action of its own, as in the standard layout, a button makes a chord only if Back
 * stays down for a moment after it. A stick makes one at once.
 *
 * If Back has an action, that acts when Back is tapped. A button makes a chord if Back was already
 * down for a moment. A stick makes one if it and Back are held together for longer than a tap. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    bool down;
    bool has_action;    /* Back had an action of its own when it was pressed */
    bool is_tap;        /* letting go now would trigger that action */
    bool shifts_sticks; /* the sticks make chords now */
    int64_t since, sticks_from, help_until;
    int64_t button_since; /* when the button that may become a chord was pressed */
} BackButton;

/* Call on each report and each frame. Returns true if Back has just been tapped, and so its own
 * action is due. */
bool back_button_update(BackButton *back, bool down, bool has_action, bool stick_pushed,
                        int64_t now);

/* Whether Back has been down too long for a roll. */
bool back_button_shifts(const BackButton *back, int64_t now);

/* Whether Back has stayed down long enough for the waiting button to count as a chord. */
bool back_button_makes_chord(const BackButton *back, bool button_down, int64_t now);

/* Whether Back is down, and can no longer be a tap. */
bool back_button_is_held(const BackButton *back, int64_t now);

/* Whether to list the controls: while it is held, and for a moment after a tap that did nothing. */
bool back_button_asks_for_help(const BackButton *back, int64_t now);

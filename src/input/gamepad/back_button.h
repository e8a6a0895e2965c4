/* A pad's Back button, which makes chords when held. In the standard layout it does nothing else.
 *
 * A thumb that rolls from Back to another button has made no chord. So where Back has no action, a
 * button waits a moment to see that Back stays down, while a stick makes a chord at once.
 *
 * Where it has one, it acts when tapped, and must have been down for a moment before a chord's
 * button. A stick has no such order, so it makes a chord whenever it and Back are held together for
 * longer than a tap. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    bool down;
    bool has_action;    /* when it was pressed */
    bool is_tap;        /* it has an action, has made no chord, and has not acted yet */
    bool shifts_sticks; /* they make chords now */
    int64_t since, sticks_from, help_until;
    int64_t button_since; /* of the button that waits to make a chord */
} BackButton;

/* Call on each report and each frame. Returns true if it has just been let go, and should act. */
bool back_button_update(BackButton *back, bool down, bool has_action, bool stick_pushed,
                        int64_t now);

/* Whether it has been down for longer than a rolling thumb would leave it. */
bool back_button_shifts(const BackButton *back, int64_t now);

/* Whether the button that waits has made a chord by now. */
bool back_button_outlasts(const BackButton *back, bool button_down, int64_t now);

/* Whether it is down, and cannot be a tap any more. */
bool back_button_is_held(const BackButton *back, int64_t now);

/* Whether to list the controls: while it is held, and for a moment after a tap that did nothing. */
bool back_button_asks_for_help(const BackButton *back, int64_t now);

/* A pad's Back button, which has an action of its own when tapped and makes chords when held.
 *
 * A chord is deliberate: Back must have been down for a moment first. A thumb that rolls from Back
 * to another button, or from that to Back, has made two presses. A stick has no such order, so it
 * makes a chord whenever it and Back are held together for longer than a tap. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}. */
typedef struct {
    bool down;
    bool is_tap;        /* it has made no chord, and has not acted yet */
    bool shifts_sticks; /* they make chords now */
    int64_t since, sticks_from;
} BackButton;

/* Call on each report and each frame. Returns true if it has just been let go, and should act. */
bool back_button_update(BackButton *back, bool down, bool stick_pushed, int64_t now);

/* Whether a button that is pressed now would make a chord. */
bool back_button_shifts(const BackButton *back, int64_t now);

/* Whether it is down, and has been for too long to be a tap or has been used. */
bool back_button_is_held(const BackButton *back, int64_t now);

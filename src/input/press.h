/* What a press of a control means, for keys and pads alike. Only this folder uses it. */
#pragma once

#include "input/input.h"

enum { REST_MICROS = 700000 }; /* see input_await_rest */

void press_send(const Input *input, Intent intent);

/* Records the press, and returns whether input_await_rest says to ignore it. */
bool press_is_leftover(Input *input, Action action, int64_t time);

/* In the input's context. */
Action press_action(const Input *input, Device device, Control control);

/* Sends the control's action, and repeats it until `physical` is released. With CONTROL_NONE there,
 * it does not repeat. */
void press_control(Input *input, Device device, Control control, Control physical, int64_t time);

/* Call for each press and release. Returns true for a hard drop that is only switch bounce. It
 * tracks presses in menus too, since the key that closes one can bounce into the game. */
bool press_is_chatter(Input *input, Device device, Control control, bool down, int64_t time);

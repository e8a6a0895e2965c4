/* What a press of a control means, for keys and pads alike. Only this folder uses it. */
#pragma once

#include "input/input.h"

enum { REST_MICROS = 700000 }; /* see input_await_rest */

void press_send(const Input *input, Intent intent);

/* Notes the press, and returns whether it is left over from play. */
bool press_is_leftover(Input *input, Action action, int64_t time);

/* In the input's context. */
Action press_action(const Input *input, Device device, Control control);

/* Sends the control's action. It repeats until `physical` is released, unless that is CONTROL_NONE.
 */
void press_control(Input *input, Device device, Control control, Control physical, int64_t time);

/* Call for each press and release. A key that has just left a menu can chatter into the game, so
 * this watches in every context. */
bool press_is_chatter(Input *input, Device device, Control control, bool down, int64_t time);

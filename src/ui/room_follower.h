/* Keeps the screens in step with the room that the player is in: its lobby stands over the title,
 * each round takes the place of whatever is open, and a visit that has ended says why. */
#pragma once

#include "ui/screen_stack.h"

/* Once a frame, with the clock as it is now. */
void room_follower_update(ScreenStack *stack, int64_t now);

/* Plays the round up to that moment, whichever screen is on top. */
void room_follower_pass_time(ScreenStack *stack, int64_t now);

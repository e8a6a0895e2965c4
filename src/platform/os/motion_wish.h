/* Whether the player has asked the system, or the browser, for less motion. Neither call waits, and
 * a system that cannot say counts as no. */
#pragma once

#include <stdbool.h>

/* It is cheap enough to call every frame. */
bool motion_wish_is_reduced(void);

/* Reads the preference again, on systems where that is slow and so is cached. Until the first
 * answer it counts as no. */
void motion_wish_refresh(void);

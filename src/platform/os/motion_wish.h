/* Whether the player has asked the system, or the browser, for less motion. Neither call waits, and
 * a system that cannot say counts as no. */
#pragma once

#include <stdbool.h>

/* It is cheap enough to call every frame. */
bool motion_wish_is_reduced(void);

/* Asks again, where asking takes time. Until the first answer there is no wish. */
void motion_wish_refresh(void);

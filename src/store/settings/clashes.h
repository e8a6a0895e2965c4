/* Decides which action gets a control that settings.ini and the defaults give to several. */
#pragma once

#include "store/settings/reading.h"

/* The player's own choice wins over a default, and a later line over an earlier. Each action that
 * loses a control is marked in the reading, and reported. */
void clashes_settle(Reading *reading, FileReport *report);

/* Puts new values into the text of a settings.ini, and leaves every other byte as it is. */
#pragma once

#include "store/settings/reading.h"

/* The text that was read, with `settings`' values for the entries that are `wanted`. An entry
 * that has no line gets one in its section. The caller frees it; NULL if memory ran out. */
char *editing_apply(const char *text, const Reading *reading, const Settings *settings,
                    const bool wanted[MAX_ENTRIES]);

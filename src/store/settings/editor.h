/* Puts new values into the text of a settings.ini, and leaves every other byte as it is. */
#pragma once

#include "store/settings/parser.h"

/* Returns `text`, which `ini` was parsed from, with the `wanted` entries set to their values in
 * `settings`. An entry with no line gets one in its section. The caller frees the result with
 * arrfree. */
char *editor_apply(const char *text, const ParsedIni *ini, const Settings *settings,
                   const bool wanted[MAX_ENTRIES]);

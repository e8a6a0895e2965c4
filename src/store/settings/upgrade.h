/* Gives the lines of an older version's file the meaning that the player had in mind.
 *
 * A new file lists every default, so a default that has since changed looks like a choice. A file
 * with no `format` is from 2.0.0 or before. The next save writes the result into it. */
#pragma once

#include "store/settings/parsed_ini.h"

bool upgrade_is_due(const ParsedIni *ini);

/* Call it when the lines are read, before the layout fills in the pad's other bindings. */
void upgrade_apply(ParsedIni *ini);

/* Parses the text of a settings.ini. It also records where each value is, so that a save can change
 * it in place. */
#pragma once

#include "base/messages.h"
#include "store/settings/parsed_ini.h"

void parser_read(ParsedIni *ini, const char *text, bool is_profile, FileReport *report);

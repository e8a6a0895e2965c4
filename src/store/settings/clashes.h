/* Decides which action gets a control that settings.ini and the defaults give to several. */
#pragma once

#include "store/settings/parser.h"

/* The player's own choice wins over a default, and a later line over an earlier one. Each action
 * that loses a control is reported, and marked in `ini->overruled`. */
void clashes_resolve(ParsedIni *ini, FileReport *report);

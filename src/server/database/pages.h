/* Reading a board. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

/* For an ASK_BOARD or an ASK_PLACE on that day. `player` is empty for someone unknown. */
void pages_read(Sql *sql, const Ask *ask, const char *player, int day, BoardPage *page);

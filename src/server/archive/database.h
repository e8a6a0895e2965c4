/* The server's tables. Every call may wait. After an error, close the connection: that undoes any
 * transaction that was half done. */
#pragma once

#include "server/archive/sql.h"
#include "server/errand.h"

/* Opens it, and makes or upgrades its tables. ERROR_NEWER if a later version has made them. */
Error database_open(Sql **sql, const char *url);

/* Does the errand, and fills in its answer. Keeping a round or a result twice changes nothing. */
Error database_do(Sql *sql, Errand *errand);

/* Replaces the list of who waits on the server with that prefix, and adds those who wait on any
 * other to the growable array `others`. */
Error database_share_seekers(Sql *sql, const char *prefix, const Seeker *own, Seeker **others);

Error database_forget_replays(Sql *sql, int64_t before_ms);

Error database_check(Sql *sql);

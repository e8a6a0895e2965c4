/* What the server asks of its database. Every call may wait. After an error, close the connection.
 */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

typedef struct {
    int replay_days; /* for rounds, and for the boards of days and weeks that have ended */
    int upload_mb;
} DatabaseLimits;

/* Opens it, and makes or upgrades its tables. ERROR_NEWER if a later version has made them. */
Error database_open(Sql **sql, const char *url);

/* Does the errand, and fills in its answer. Keeping anything twice changes nothing. */
Error database_do(Sql *sql, Errand *errand, const DatabaseLimits *limits);

/* Replaces the list of who waits on the server with that prefix, and adds those who wait on any
 * other to the growable array `others`. */
Error database_share_seekers(Sql *sql, const char *prefix, const Seeker *own, Seeker **others);

/* Removes a little of what has expired, so that no backlog outlasts the limit on a statement. */
Error database_forget(Sql *sql, int64_t now_ms, const DatabaseLimits *limits);

Error database_check(Sql *sql);

/* The ratings of quick match. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

int ratings_read(Sql *sql, const char *player);

/* These need a transaction. */

/* Changes both ratings, unless that result has been kept already. */
void ratings_keep_result(Sql *sql, Errand *errand);

/* Puts a member's rating on its board, if they have one. */
void ratings_enter(Sql *sql, const char *player, int64_t member);

/* The replays: of rounds, of ranked games, and those that players have shared. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

enum { UPLOAD_DAYS = 365 };

/* Adds its file to `found`. `player` may be empty. Today's Daily is only for those who have had
 * their try, and ends that if it is still being played. */
AnswerStatus replays_read(Sql *sql, const char *id, const char *player, int64_t date_ms,
                          Bytes *found);

/* The rest need a transaction. */

/* Keeps the errand's replay as a game of each of its players, who have then met. */
void replays_keep(Sql *sql, const Errand *errand);

AnswerStatus replays_keep_upload(Sql *sql, const Errand *errand, const char *player,
                                 int64_t most_bytes);

/* With its entries on the boards. Returns false if there was none. */
bool replays_remove(Sql *sql, const char *id);
void replays_remove_owned(Sql *sql, const char *player);

/* Removes a few that are on no board and older than that, and a few old uploads. */
void replays_forget(Sql *sql, int64_t before_ms, int64_t now_ms);

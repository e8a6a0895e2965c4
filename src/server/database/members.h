/* Who a player is: their devices, their name in the rankings, and their removal. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

/* The player that a device's token stands for, who is the device itself unless it has signed in. */
void members_identify(Sql *sql, const char *device, char player[PLAYER_ID_SIZE]);

/* Their public number, or 0 if they have not joined. In a transaction it locks their row. */
int64_t members_lock(Sql *sql, const char *player);

/* The rest need a transaction. */

void members_join(Sql *sql, const char *player, const char *name);

/* With all that the database has of them, and every replay that they played in or shared. */
void members_delete(Sql *sql, const char *player);

/* A new code takes the place of their last. */
void members_offer(Sql *sql, const char *player, int64_t date_ms, char code[SIGN_IN_CODE_SIZE]);
AnswerStatus members_sign_in(Sql *sql, const char *device, const char *code, int64_t date_ms);

/* Each day's secret, from which its pieces follow, and each player's one try at them. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

/* Gives the errand the day's key, and makes it practice unless it is the player's try. The errand's
 * id is its claim: the same claim may come again, if its answer was lost. */
void dailies_begin(Sql *sql, const char *player, Errand *errand);

/* Ends the try with that game. Returns false if something else had ended it before the game ended:
 * a game may wait in the spool while later questions are answered. */
bool dailies_finish(Sql *sql, const char *player, const Errand *game);

/* Ends the try, as they are to see another's. Returns false if they have not had one. */
bool dailies_reveal(Sql *sql, const char *player, int day, int64_t date_ms);

void dailies_forget(Sql *sql, int before_day);

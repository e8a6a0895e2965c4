/* Plays through whatever is to be stored, as `wellfall verify` would. It trusts nothing that a
 * client has stated. */
#pragma once

#include "server/errand.h"

/* Whether the errand must pass check_errand before it goes to the database. */
bool errand_needs_check(const Errand *errand);

/* Turns a round's log, or a ranked game's steps, into its replay, and gives an upload its id and
 * its picture. Returns false, with the errand answered, if there is nothing to store. */
bool check_errand(Errand *errand);

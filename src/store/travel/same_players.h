/* Finds the players who have changed their name on the other device since an earlier import. A game
 * that both devices have, under two names, shows that those are one player's. */
#pragma once

#include "store/progress/renames.h"
#include "store/travel/merge_files.h"

/* Adds to a growable array. In each, `from` is the name here, and `date_ms` follows their last such
 * game. */
void same_players_note(Rename **pairs, FileMerge *merge, const Rename *renames, const Bytes *game);

/* Makes the other device's name lead to the player here, unless it has had another use here. */
Error same_players_alias(const Rename *pair, const char *data_folder, const Rename *renames);

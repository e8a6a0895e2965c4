/* Finds the players who have changed their name on the other device since an earlier import. A game
 * that both devices have, under two names, shows that those are one player's. */
#pragma once

#include "store/progress/renames.h"
#include "store/travel/merge_files.h"

/* It starts as {0}. */
typedef struct {
    /* A growable array. In each, `from` is the name here, and `date_ms` follows their last such
     * game. */
    Rename *pairs;
    char guest[PLAYER_NAME_SIZE]; /* who has taken over the other guest's games here, if anyone */
} SamePlayers;

/* Call it for each finished game of the other device's. */
void same_players_note(SamePlayers *same, FileMerge *merge, const Rename *renames,
                       const Bytes *game);

/* Makes the other device's name lead to the player here, unless it has had another use here. */
Error same_players_alias(const Rename *pair, const char *data_folder, const Rename *renames);

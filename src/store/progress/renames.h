/* Tracks players through changes of name. A stored game holds the name that its player had then.
 * The data folder's `renames.txt` lists each change, and so leads to that player's present name.
 * Names match in any letter case, and the guest's is empty. */
#pragma once

#include "base/error.h"
#include "replay/summary.h"

/* As `from`, it stands for a new player. No name can have this character. */
#define NOBODY "*"

typedef struct {
    int64_t date_ms;
    char from[PLAYER_NAME_SIZE], to[PLAYER_NAME_SIZE];
} Rename;

/* A growable array for the caller to free, the oldest first. */
Rename *renames_read(const char *data_folder);

/* If `from` is empty, `to` takes over the guest's games up to that date. It waits for the disk. */
Error renames_add(const char *data_folder, const char *from, const char *to, int64_t date_ms);

/* Gives the game the name that its player has now. */
void renames_apply(const Rename *renames, Setup *setup);

/* Who is who. A stored game has its player's name of the time, and belongs to whoever has that name
 * now, unless the name has changed hands since. The data folder's `renames.txt` lists each change.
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

/* From the guest's empty name, `to` takes over the guest's games so far. It waits for the disk. */
Error renames_add(const char *data_folder, const char *from, const char *to);

/* Gives the game the name that its player has now. */
void renames_apply(const Rename *renames, Setup *setup);

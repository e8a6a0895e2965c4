/* The games that can be continued, and mending what a crash or an accident left among them.
 * No byte is ever thrown away: a damaged file goes to the `damaged` folder, and a sound
 * beginning of it, if there is one, stays playable. */
#pragma once

#include "match/match.h"
#include "store/game_files.h"
#include "store/journal.h"

/* Adds the `most` newest, less those that a running copy holds, and any that are still being saved.
 * One that turns out to have ended is moved to the finished games. */
void unfinished_list(GameList *list, const SaveFolders *folders, Journals *journals, int most);

/* Starts `match` where the file left off, and returns the journal that now holds the file. Returns
 * NULL, with a notice, if it cannot. */
Journal *unfinished_take(const SaveFolders *folders, Journals *journals, const char *path,
                         Match *match);

/* Lists and resumes unfinished games, and repairs files left by a crash. Nothing is deleted: a
 * damaged file is kept in the `damaged` folder, and any valid start of it stays playable. */
#pragma once

#include "match/match.h"
#include "store/files/game_files.h"
#include "store/files/journal.h"

/* Adds the games still being saved, and the `most` newest files that no running copy has locked. A
 * game that turns out to have ended is moved to the finished ones. It reads only the files that
 * have `mode` in their names. */
void unfinished_list(GameList *list, const SaveFolders *folders, Journals *journals, int most,
                     const char *mode);

/* Starts `match` where the file left off, and returns the journal that now holds the file. Returns
 * NULL, with a message, if it cannot. */
Journal *unfinished_take(const SaveFolders *folders, Journals *journals, const char *path,
                         Match *match);

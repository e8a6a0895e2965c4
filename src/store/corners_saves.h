/* Games of Corners on disk, each a .blksgf file. One in play is held against other copies of the
 * game, is written again after every move, and leaves the `unfinished` folder when it is over. */
#pragma once

#include "corners/sgf_file.h"
#include "store/game_files.h"
#include "store/journal.h"

/* Reads any .blksgf file, and never writes to it. */
Error corners_load(CornersFile *file, const char *path);

/* The same, but if it is one of our unfinished games, `journal` takes the file over. */
Error corners_take(CornersFile *file, Journals *journals, const char *path, Journal **journal);

/* A journal for a new game. */
Journal *corners_new_journal(Journals *journals);

void corners_write(const CornersFile *file, Journals *journals, Journal *journal);

/* Has it flushed, and moved among the finished games or back among the unfinished ones. */
void corners_move_save(Journals *journals, Journal *journal, bool finished);

/* Adds their paths and dates, and sorts the list with the newest first. */
void corners_saves_finished(GameList *list, const char *data_folder);

/* As unfinished_list does for the well. */
void corners_saves_unfinished(GameList *list, const SaveFolders *folders, Journals *journals,
                              int most);

/* Whether the name ends in .blksgf, in any letter case. */
bool corners_save_named(const char *path);

/* Games of Corners on disk, as .blksgf files. A game in play is locked against other running
 * copies, is rewritten after every move, and leaves the `unfinished` folder when it ends. */
#pragma once

#include "corners/sgf_file.h"
#include "store/files/game_files.h"
#include "store/files/journal.h"

/* Reads any .blksgf file, and never writes to it. */
Error corners_load(CornersFile *file, const char *path);

/* The same, but if it is one of our unfinished games, `journal` takes the file over. */
Error corners_take(CornersFile *file, Journals *journals, const char *path, Journal **journal);

/* A journal for a new game. */
Journal *corners_new_journal(Journals *journals);

void corners_write(const CornersFile *file, Journals *journals, Journal *journal);

/* Flushes the file, and moves it to the folder for finished games or for unfinished ones. */
void corners_move_save(Journals *journals, Journal *journal, bool finished);

/* Lists the finished games by path and date, the newest first. */
void corners_saves_finished(GameList *list, const char *data_folder);

/* Like unfinished_list, for Corners. */
void corners_saves_unfinished(GameList *list, const SaveFolders *folders, Journals *journals,
                              int most);

/* Whether the name ends in .blksgf, in any letter case. */
bool corners_save_named(const char *path);

/* Games of Corners on disk, each a .blksgf file. One in play is held against other copies of the
 * game, is written again after every move, and leaves the `unfinished` folder when it is over. */
#pragma once

#include "corners/sgf_file.h"
#include "store/game_files.h"
#include "store/journal.h"

/* It starts as {0}. */
typedef struct {
    CornersFile file;
    Journal *journal; /* NULL until it has a file of its own */
    bool has_been_finished;
} CornersSave;

/* Reads any .blksgf file, and never writes to it. */
Error corners_load(CornersFile *file, const char *path);

/* One of our unfinished games goes on in its own file, and any other in a new one. */
Error corners_save_open(CornersSave *save, Journals *journals, const char *path);

/* A game with no move is not kept. One that is over, or is `ended` here, joins the finished ones.
 */
void corners_save_write(CornersSave *save, Journals *journals, bool ended);
void corners_save_close(CornersSave *save);

/* Adds their paths and dates, and sorts the list with the newest first. */
void corners_saves_finished(GameList *list, const char *data_folder);

/* As unfinished_list does for the well. */
void corners_saves_unfinished(GameList *list, const SaveFolders *folders, Journals *journals,
                              int most);

/* Whether the name ends in .blksgf, in any letter case. */
bool corners_save_named(const char *path);

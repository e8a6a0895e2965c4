/* Games of Corners on disk, each a .blksgf file. One in play is held against other copies of the
 * game, is written again after every move, and leaves the `unfinished` folder when it is over. */
#ifndef WELLFALL_STORE_CORNERS_SAVES_H
#define WELLFALL_STORE_CORNERS_SAVES_H

#include "corners/sgf_file.h"
#include "match/diagnosis.h"
#include "platform/files_held.h"
#include "store/notices.h"

/* It starts as {0}. */
typedef struct {
    CornersGame game;
    CornersHeading heading;
    char *source; /* as in CornersFile */
    size_t source_size;
    HeldFile file;
} CornersSave;

/* Any .blksgf file. One of our unfinished games goes on in its own file. Any other is never written
 * to, and play goes on in a new one. */
Diagnosis corners_save_open(CornersSave *save, const char *data_folder, const char *path);

/* A game with no move is not kept. Only one that is over, or is `ended` here, waits for the disk.
 */
FileResult corners_save_write(CornersSave *save, const char *data_folder, bool ended);

void corners_save_close(CornersSave *save);

enum { MAX_CORNERS_LISTED = 24 };

typedef struct {
    int count;
    struct {
        char path[PATH_SIZE];
        int64_t date_ms;
    } at[MAX_CORNERS_LISTED];
} CornersList;

/* The newest games first. */
void corners_saves_finished(CornersList *list, const char *data_folder);

/* Leaves out those that another copy is playing, and sets damaged ones aside with a notice. */
void corners_saves_unfinished(CornersList *list, const char *data_folder, Notices *notices);

/* Whether the name ends in .blksgf, in any letter case. */
bool corners_save_named(const char *path);

#endif

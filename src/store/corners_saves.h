/* Games of Corners on disk, each a .blksgf file. One in play is written again after every move,
 * and moves out of the `unfinished` folder when it is over. These calls wait for the disk. */
#ifndef WELLFALL_STORE_CORNERS_SAVES_H
#define WELLFALL_STORE_CORNERS_SAVES_H

#include "corners/sgf.h"
#include "match/diagnosis.h"
#include "platform/files.h"

typedef struct {
    CornersGame game;
    CornersHeading heading;
    char path[PATH_SIZE];       /* this copy's own file, once there is one */
    char supersedes[PATH_SIZE]; /* another's, or an earlier run's, to remove once ours is written */
} CornersSave;

/* Any .blksgf file. It is never written to: play goes on in a new one, so that two copies of the
 * game cannot overwrite each other's moves. */
Diagnosis corners_save_open(CornersSave *save, const char *data_folder, const char *path);

/* A game with no move is not kept. */
FileResult corners_save_write(CornersSave *save, const char *data_folder);

/* Moves an unfinished game among the finished ones. */
FileResult corners_save_put_away(const char *data_folder, const char *path);

enum { MAX_CORNERS_LISTED = 24 };

typedef struct {
    int count;
    struct {
        char path[PATH_SIZE];
        int64_t date_ms;
    } at[MAX_CORNERS_LISTED];
} CornersList;

/* The newest of the finished or the unfinished games, the newest first. */
void corners_saves_list(CornersList *list, const char *data_folder, bool finished);

/* Whether the name ends in .blksgf, in any letter case. */
bool corners_save_named(const char *path);

#endif

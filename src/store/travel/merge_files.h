/* Adds another device's games and puzzles to this one's. A file is known by its content, whatever
 * its name, and a game also whatever its players are called. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "replay/summary.h"
#include "store/travel/export_format.h"

typedef struct KnownFile KnownFile;

/* It starts as {0}, but for the folder. */
typedef struct {
    const char *data_folder;
    KnownFile *known;     /* both are growable arrays */
    int64_t *open_starts; /* of the unfinished games */
    bool sorted;
} FileMerge;

/* Call it for each of this device's files, before any is added. */
void merge_note_file(FileMerge *merge, const ShelvedFile *file);

typedef struct {
    int64_t started_ms; /* as stored, which is 0 in a game of 2.0.0 */
    int64_t date_ms;    /* 0 if the file has no owner */
    char name[PLAYER_NAME_SIZE];
} GameOwner;

/* Returns false, and gives only `there`, unless that finished game is here already. */
bool merge_find_owners(FileMerge *merge, const Bytes *game, GameOwner *here, GameOwner *there);

/* Writes the file unless it is here already, or is an earlier stage of a game that is. An
 * unfinished game here gives way to a later stage of itself. `added` says whether it was written.
 */
Error merge_add_file(FileMerge *merge, Shelf shelf, const char *name, const Bytes *content,
                     bool *added);

void merge_free(FileMerge *merge);

#include "store/travel/export_format.h"

#include "base/memory.h"
#include "corners/sgf.h"
#include "platform/os/storage.h"
#include "replay/replay.h"
#include "well/puzzle/puzzle.h"

#include <string.h>

const ShelfInfo SHELVES[SHELF_COUNT] = {
    [SHELF_FINISHED] = {"replays", MAX_REPLAY_BYTES},
    [SHELF_UNFINISHED] = {"unfinished", MAX_REPLAY_BYTES},
    [SHELF_RACED] = {"raced", MAX_REPLAY_BYTES},
    [SHELF_CORNERS] = {"corners", CORNERS_SGF_MAX_BYTES},
    [SHELF_CORNERS_UNFINISHED] = {"corners/unfinished", CORNERS_SGF_MAX_BYTES},
    [SHELF_PUZZLES] = {"puzzles", MAX_PUZZLE_BYTES},
};

typedef struct {
    ShelvedFile *files;
    Shelf shelf;
} ShelfListing;

static void add_file(void *context, const char *path)
{
    ShelfListing *listing = context;
    size_t size = strlen(path) + 1;
    arrput(listing->files, ((ShelvedFile){listing->shelf, memcpy(allocate(size), path, size)}));
}

ShelvedFile *shelves_list(const char *data_folder)
{
    ShelfListing listing = {0};
    for (; listing.shelf < SHELF_COUNT; listing.shelf++) {
        char folder[PATH_SIZE];
        if (paths_join(folder, data_folder, SHELVES[listing.shelf].folder))
            storage_list(folder, add_file, &listing);
    }
    return listing.files;
}

void shelves_free(ShelvedFile *files)
{
    for (int i = 0; i < LENGTH_OF(files); i++) free(files[i].path);
    arrfree(files);
}

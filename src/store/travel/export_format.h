/* What an export holds, as docs/contributing/formats.md describes it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define EXPORT_MARK "wellfall-export.txt"
#define EXPORT_HEADING "Wellfall export "
#define EXPORT_PROGRESS "progress.txt"
#define EXPORT_SETTINGS "settings.ini"
#define EXPORT_PLAYERS "players"

enum { EXPORT_VERSION = 1, LARGEST_EXPORT_MIB = 256, LARGEST_UNPACKED_MIB = 1024 };

/* The folders of the data folder that travel, in the order in which they are merged. */
typedef enum {
    SHELF_FINISHED,
    SHELF_UNFINISHED,
    SHELF_RACED,
    SHELF_CORNERS,
    SHELF_CORNERS_UNFINISHED,
    SHELF_PUZZLES,
    SHELF_COUNT,
} Shelf;

typedef struct {
    const char *folder;
    size_t largest_file;
} ShelfInfo;

extern const ShelfInfo SHELVES[SHELF_COUNT];

static inline bool shelf_has_games(Shelf shelf)
{
    return shelf != SHELF_RACED && shelf != SHELF_PUZZLES;
}

typedef struct {
    Shelf shelf;
    char *path;
} ShelvedFile;

/* Every file on the shelves, as a growable array. */
ShelvedFile *shelves_list(const char *data_folder);
void shelves_free(ShelvedFile *files);

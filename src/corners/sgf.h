/* Reads and writes a game as the text of a .blksgf file (Smart Game Format). To save a game that
 * was opened from a file, use sgf_file.h. */
#pragma once

#include "base/error.h"
#include "corners/game.h"

enum {
    CORNERS_SGF_MAX_BYTES = 4 << 20,
    CORNERS_SGF_MAX_DEPTH = 1000,  /* of variations within variations */
    CORNERS_SGF_MAX_CHANGES = 500, /* moves and set-up values in the main line */
    CORNERS_NAME_SIZE = 64,
};

/* A file's metadata, in UTF-8. Empty fields are not written. */
typedef struct {
    char players[CORNERS_SIDES][CORNERS_NAME_SIZE]; /* PB and PW; longer names are cut */
    char date[CORNERS_NAME_SIZE];                   /* DT, as 2026-12-31 */
} CornersHeading;

/* Reads the main line of the text's first game. On failure only `error` is changed. */
bool corners_sgf_read(const char *text, size_t size, CornersGame *game, CornersHeading *heading,
                      Error *error);

/* The text of a file. The buffer is large enough for any game. */
typedef struct {
    size_t size;
    char text[2048]; /* followed by a NUL that `size` does not count */
} CornersSgf;

/* Reading the text back gives the same position, history and turn. The cursor is not saved. */
CornersSgf corners_sgf_write(const CornersGame *game, const CornersHeading *heading);

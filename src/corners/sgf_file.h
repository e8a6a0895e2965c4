/* A game together with the text that it was opened from, so that saving keeps the file's comments,
 * variations and unknown properties. When the main line changes, its result (RE) is removed, and a
 * finished game gets a new one. If undone moves become a variation and nothing replaces them, the
 * main line ends in a node such as ;PL[B]. */
#pragma once

#include "corners/sgf.h"

/* It starts as {0}. While it has a source, change the game only by playing and undoing. */
typedef struct {
    CornersGame game;
    CornersHeading heading; /* written only if there is no source, which has its own */
    char *source;           /* NULL for a new game */
    size_t source_size;
} CornersFile;

/* Reads a game, and copies the text in place of any earlier source. On failure only `error` is
 * changed. */
bool corners_file_read(CornersFile *file, const char *text, size_t size, Error *error);

/* Returns text whose main line is the game, followed by a NUL that `size` does not count. The
 * caller frees it. Returns NULL, with an error, if the reader would refuse or misread the text. */
char *corners_file_write(const CornersFile *file, size_t *size, Error *error);

/* Frees the source, and keeps the game and the heading. */
void corners_file_free(CornersFile *file);

/* Which puzzles have been solved. Each has a file of its own in the data folder's `progress`, named
 * by its fingerprint, and only the name counts. So two running copies cannot undo each other's
 * progress, and nothing that befalls a file's contents loses any. */
#ifndef WELLFALL_STORE_PUZZLE_PROGRESS_H
#define WELLFALL_STORE_PUZZLE_PROGRESS_H

#include "platform/files.h"
#include "puzzle/puzzle.h"

typedef enum {
    PUZZLE_UNSOLVED,
    PUZZLE_HINTED /* solved, with a hint */,
    PUZZLE_SOLVED
} PuzzleProgress;

/* The best that has been saved. */
PuzzleProgress puzzle_progress(const char *data_folder, const Rules *rules);

/* Call when a puzzle is won. It waits for the disk. */
FileResult puzzle_progress_save(const char *data_folder, const Rules *rules, bool hinted);

#endif

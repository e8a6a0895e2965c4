/* Which puzzles have been solved. Each has an empty file in the data folder's `progress`, named by
 * its fingerprint. So two running copies cannot undo each other's progress, and a damaged file
 * loses none. */
#pragma once

#include "store/journal.h"
#include "well/puzzle/puzzle.h"

typedef enum {
    PUZZLE_UNSOLVED,
    PUZZLE_HINTED /* solved, with a hint */,
    PUZZLE_SOLVED
} PuzzleProgress;

/* The best that has been saved. */
PuzzleProgress puzzle_progress(const char *data_folder, const Rules *rules);

/* The store calls it when a puzzle is won. */
void puzzle_progress_save(Journals *journals, const Rules *rules, bool hinted);

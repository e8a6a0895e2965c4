/* A puzzle is a value of Rules with a title and a line of advice. docs/playing/puzzles.md describes
 * its file format. */
#pragma once

#include "base/error.h"
#include "well/game.h"

enum { MAX_PUZZLE_BYTES = 64 << 10, PUZZLE_TITLE_SIZE = 64, PUZZLE_IDEA_SIZE = 160 };

typedef enum { PUZZLE_CLEAR, PUZZLE_BUILD, PUZZLE_CLIMB, PUZZLE_KIND_COUNT } PuzzleKind;

extern const char *const PUZZLE_KIND_LABELS[PUZZLE_KIND_COUNT]; /* "Clear", "Build", "Climb" */

/* All text is valid UTF-8, with no ASCII control character. */
typedef struct {
    char name[PUZZLE_TITLE_SIZE];  /* the file's name, without its extension */
    char title[PUZZLE_TITLE_SIZE]; /* the name, if the file gives none */
    char idea[PUZZLE_IDEA_SIZE];   /* one line for the player; it may be empty */
    Rules rules;
} Puzzle;

/* Parses a puzzle file. `text` need not end in a NUL. If one line is at fault, the error's cause
 * begins with "line N: ". */
Error puzzle_read(Puzzle *puzzle, const char *file_name, const char *text, size_t size);

PuzzleKind puzzle_kind(const Rules *rules);

/* A hash of the well, cubes, pieces and goal, but not of the title or idea. It is the same on every
 * platform, and identifies the puzzle in saved progress. */
uint64_t puzzle_fingerprint(const Rules *rules);

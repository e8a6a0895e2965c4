/* A puzzle: a value of Rules, and the words that go with it. docs/puzzles.md describes the file. */
#pragma once

#include "base/error.h"
#include "well/game.h"

enum { MAX_PUZZLE_BYTES = 64 << 10, PUZZLE_TITLE_SIZE = 64, PUZZLE_IDEA_SIZE = 160 };

typedef enum { PUZZLE_CLEAR, PUZZLE_BUILD, PUZZLE_CLIMB, PUZZLE_KIND_COUNT } PuzzleKind;

extern const char *const PUZZLE_KIND_LABELS[PUZZLE_KIND_COUNT]; /* "Clear", "Build", "Climb" */

/* All text is valid UTF-8, with no ASCII control character. */
typedef struct {
    char name[PUZZLE_TITLE_SIZE];  /* of its file, less the extension */
    char title[PUZZLE_TITLE_SIZE]; /* the name, if the file gives none */
    char idea[PUZZLE_IDEA_SIZE];   /* one line for the player; it may be empty */
    Rules rules;
} Puzzle;

/* `text` need not end in a NUL. A cause begins "line N: " wherever one line is at fault. */
Error puzzle_read(Puzzle *puzzle, const char *file_name, const char *text, size_t size);

PuzzleKind puzzle_kind(const Rules *rules);

/* The same for the same well, cubes, pieces and goal, on any platform and whatever the words.
 * Saved progress goes by it. */
uint64_t puzzle_fingerprint(const Rules *rules);

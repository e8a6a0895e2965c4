/* The puzzles that a player can choose from, and reading any puzzle's file. */
#pragma once

#include "base/bytes.h"
#include "base/messages.h"
#include "platform/os/storage.h"
#include "well/puzzle/puzzle.h"

/* Reads a puzzle from a file. */
Error puzzle_load(Puzzle *puzzle, const char *path);

/* For the command line: that file or, if there is none, the bundled puzzle of that name. */
Error puzzle_load_named(Puzzle *puzzle, const char *path_or_name);

typedef struct {
    Puzzle puzzle;
    bool bundled;
    char file_name[256];
    uint64_t fingerprint;
} ShelvedPuzzle;

/* It starts as {0}. */
typedef struct {
    ShelvedPuzzle *at; /* the bundled ones by kind, and then the player's by name */
    int count;
    Messages messages; /* about files that are not valid puzzles, each reported once */
} PuzzleShelf;

/* Reads the data folder's `puzzles` afresh, so call it when a screen opens and not
 * every frame. */
void puzzle_shelf_read(PuzzleShelf *shelf, const char *data_folder);

/* The index of the puzzle that has these rules, or -1. */
int puzzle_shelf_find(const PuzzleShelf *shelf, const Rules *rules);

/* The same for one that also has its title and idea. */
int puzzle_shelf_find_same(const PuzzleShelf *shelf, const Puzzle *puzzle);

/* Copies the puzzle's file to the player's own, unless the shelf has one that is just the same. */
void puzzle_shelf_keep(PuzzleShelf *shelf, const char *data_folder, const char *path,
                       const Puzzle *puzzle);

/* Its file, which the caller frees. */
Bytes puzzle_shelf_text(const ShelvedPuzzle *shelved, const char *data_folder);

void puzzle_shelf_free(PuzzleShelf *shelf);

/* The puzzles that one player has solved, as a growable array that starts as NULL. */
#pragma once

#include "store/files/game_files.h"
#include "store/progress/notes.h"

typedef enum { PUZZLE_UNSOLVED, PUZZLE_HINTED, PUZZLE_SOLVED } PuzzleProgress;

typedef struct {
    uint64_t fingerprint;
    PuzzleProgress progress;
} SolvedPuzzle;

PuzzleProgress puzzle_progress_of(const SolvedPuzzle *solved, uint64_t fingerprint);

/* Adds what the note says, if it is about a puzzle. */
void puzzle_progress_read_note(SolvedPuzzle **solved, const char *name);

/* Adds the game if it solved a puzzle, and appends any note that this earns to `notes`. */
void puzzle_progress_add(SolvedPuzzle **solved, const StoredGame *game, ProgressNote **notes);

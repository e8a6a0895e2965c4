#include "store/puzzle_shelf.h"

#include "puzzle/bundled.h"

#include <stdlib.h>
#include <string.h>

static Diagnosis load(Puzzle *puzzle, const char *path, FileStatus *status)
{
    FileData data;
    FileResult read = files_read(path, MAX_PUZZLE_BYTES, &data);
    *status = read.status;
    if (read.status != FILE_OK) return diagnose(FAULT_DAMAGED, "%s", read.cause);
    Diagnosis diagnosis =
        puzzle_read(puzzle, paths_name(path), (const char *)data.bytes, data.size);
    free(data.bytes);
    return diagnosis;
}

Diagnosis puzzle_load(Puzzle *puzzle, const char *path)
{
    FileStatus unused;
    return load(puzzle, path, &unused);
}

Diagnosis puzzle_load_named(Puzzle *puzzle, const char *path_or_name)
{
    FileStatus status;
    Diagnosis diagnosis = load(puzzle, path_or_name, &status);
    return status == FILE_MISSING && bundled_find(puzzle, path_or_name) ? DIAGNOSIS_SOUND
                                                                        : diagnosis;
}

static void shelve(PuzzleShelf *shelf, ShelvedPuzzle entry)
{
    bytes_put(&shelf->memory, &entry, sizeof entry);
    shelf->at = (ShelvedPuzzle *)shelf->memory.at;
    shelf->count = (int)(shelf->memory.size / sizeof entry);
}

static void shelve_file(void *context, const char *path)
{
    PuzzleShelf *shelf = context;
    ShelvedPuzzle entry = {0};
    FileStatus status;
    Diagnosis diagnosis = load(&entry.puzzle, path, &status);
    if (!diagnosis.fault)
        shelve(shelf, entry);
    else if (status != FILE_NOT_REGULAR)
        notices_add(&shelf->notices, "The puzzle %s was left out: %s", paths_name(path),
                    diagnosis.cause);
}

static int by_origin_and_name(const void *a, const void *b)
{
    const ShelvedPuzzle *first = a;
    const ShelvedPuzzle *second = b;
    if (first->bundled != second->bundled) return first->bundled ? -1 : 1;
    int kinds = (int)puzzle_kind(&first->puzzle.rules) - (int)puzzle_kind(&second->puzzle.rules);
    if (first->bundled && kinds) return kinds;
    return strcmp(first->puzzle.name, second->puzzle.name);
}

void puzzle_shelf_read(PuzzleShelf *shelf, const char *data_folder)
{
    shelf->memory.size = 0;
    for (int i = 0; i < BUNDLED_COUNT; i++)
        shelve(shelf, (ShelvedPuzzle){.puzzle = bundled_puzzle(i), .bundled = true});
    char folder[PATH_SIZE];
    if (paths_join(folder, data_folder, "puzzles")) {
        FileResult listed = files_list(folder, shelve_file, shelf);
        if (listed.status != FILE_OK && listed.status != FILE_MISSING)
            notices_add(&shelf->notices, "Cannot read %s: %s", folder, listed.cause);
    }
    if (shelf->count) qsort(shelf->at, (size_t)shelf->count, sizeof *shelf->at, by_origin_and_name);
    for (ShelvedPuzzle *each = shelf->at; each < shelf->at + shelf->count; each++) {
        each->progress = puzzle_progress(data_folder, &each->puzzle.rules);
        each->fingerprint = puzzle_fingerprint(&each->puzzle.rules);
    }
}

int puzzle_shelf_find(const PuzzleShelf *shelf, const Rules *rules)
{
    uint64_t fingerprint = puzzle_fingerprint(rules);
    for (int i = 0; i < shelf->count; i++)
        if (shelf->at[i].fingerprint == fingerprint) return i;
    return -1;
}

void puzzle_shelf_free(PuzzleShelf *shelf)
{
    bytes_free(&shelf->memory);
    notices_free(&shelf->notices);
    *shelf = (PuzzleShelf){0};
}

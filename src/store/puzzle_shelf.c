#include "store/puzzle_shelf.h"

#include "base/memory.h"
#include "well/puzzle/bundled.h"

#include <string.h>

Error puzzle_load(Puzzle *puzzle, const char *path)
{
    FileData data;
    Error error = storage_read(path, MAX_PUZZLE_BYTES, &data);
    if (!error.kind)
        error = puzzle_read(puzzle, paths_name(path), (const char *)data.bytes, data.size);
    free(data.bytes);
    return error;
}

Error puzzle_load_named(Puzzle *puzzle, const char *path_or_name)
{
    Error error = puzzle_load(puzzle, path_or_name);
    return error.kind == ERROR_MISSING && bundled_find(puzzle, path_or_name) ? SUCCESS : error;
}

static void shelve_file(void *context, const char *path)
{
    PuzzleShelf *shelf = context;
    ShelvedPuzzle entry = {0};
    Error error = puzzle_load(&entry.puzzle, path);
    if (!error.kind)
        arrput(shelf->at, entry);
    else if (error.kind != ERROR_NOT_REGULAR)
        messages_add(&shelf->messages, "The puzzle %s was left out: %s", paths_name(path),
                     error.cause);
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
    arrfree(shelf->at);
    for (int i = 0; i < BUNDLED_COUNT; i++)
        arrput(shelf->at, ((ShelvedPuzzle){.puzzle = bundled_puzzle(i), .bundled = true}));
    char folder[PATH_SIZE];
    if (paths_join(folder, data_folder, "puzzles")) {
        Error listed = storage_list(folder, shelve_file, shelf);
        if (listed.kind && listed.kind != ERROR_MISSING)
            messages_add(&shelf->messages, "Cannot read %s: %s", folder, listed.cause);
    }
    shelf->count = LENGTH_OF(shelf->at);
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
    arrfree(shelf->at);
    messages_free(&shelf->messages);
    *shelf = (PuzzleShelf){0};
}

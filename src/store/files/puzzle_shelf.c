#include "store/files/puzzle_shelf.h"

#include "base/memory.h"
#include "well/puzzle/bundled.h"

#include <string.h>

static const char FOLDER[] = "puzzles";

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
    snprintf(entry.file_name, sizeof entry.file_name, "%s", paths_name(path));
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
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        ShelvedPuzzle entry = {.puzzle = bundled_puzzle(i), .bundled = true};
        snprintf(entry.file_name, sizeof entry.file_name, "%s", BUNDLED_FILES[i][0]);
        arrput(shelf->at, entry);
    }
    char folder[PATH_SIZE];
    if (paths_join(folder, data_folder, FOLDER)) {
        Error listed = storage_list(folder, shelve_file, shelf);
        if (listed.kind && listed.kind != ERROR_MISSING)
            messages_add(&shelf->messages, "Cannot read %s: %s", folder, listed.cause);
    }
    shelf->count = LENGTH_OF(shelf->at);
    if (shelf->count) qsort(shelf->at, (size_t)shelf->count, sizeof *shelf->at, by_origin_and_name);
    for (ShelvedPuzzle *each = shelf->at; each < shelf->at + shelf->count; each++)
        each->fingerprint = puzzle_fingerprint(&each->puzzle.rules);
}

int puzzle_shelf_find(const PuzzleShelf *shelf, const Rules *rules)
{
    if (!rules_are_puzzle(rules)) return -1;
    uint64_t fingerprint = puzzle_fingerprint(rules);
    for (int i = 0; i < shelf->count; i++)
        if (shelf->at[i].fingerprint == fingerprint) return i;
    return -1;
}

int puzzle_shelf_find_same(const PuzzleShelf *shelf, const Puzzle *puzzle)
{
    uint64_t fingerprint = puzzle_fingerprint(&puzzle->rules);
    for (int i = 0; i < shelf->count; i++) {
        const Puzzle *each = &shelf->at[i].puzzle;
        if (shelf->at[i].fingerprint == fingerprint && strcmp(each->title, puzzle->title) == 0 &&
            strcmp(each->idea, puzzle->idea) == 0)
            return i;
    }
    return -1;
}

static void path_on_shelf(char path[PATH_SIZE], const char *data_folder, const char *name)
{
    char folder[PATH_SIZE];
    paths_join(folder, data_folder, FOLDER);
    paths_join(path, folder, name);
}

void puzzle_shelf_keep(PuzzleShelf *shelf, const char *data_folder, const char *path,
                       const Puzzle *puzzle)
{
    puzzle_shelf_read(shelf, data_folder);
    if (puzzle_shelf_find_same(shelf, puzzle) >= 0) return;
    char wanted[PATH_SIZE];
    char made[PATH_SIZE];
    path_on_shelf(wanted, data_folder, paths_name(path));
    FileData data;
    Error error = storage_read(path, MAX_PUZZLE_BYTES, &data);
    if (!error.kind) error = storage_create(wanted, data.bytes, data.size, made);
    if (error.kind) messages_add(&shelf->messages, "Cannot keep %s: %s.", path, error.cause);
    free(data.bytes);
}

Bytes puzzle_shelf_text(const ShelvedPuzzle *shelved, const char *data_folder)
{
    Bytes text = {0};
    for (int i = 0; shelved->bundled && i < BUNDLED_COUNT; i++)
        if (strcmp(BUNDLED_FILES[i][0], shelved->file_name) == 0)
            bytes_put(&text, BUNDLED_FILES[i][1], strlen(BUNDLED_FILES[i][1]));
    char path[PATH_SIZE];
    FileData data = {0};
    path_on_shelf(path, data_folder, shelved->file_name);
    if (!shelved->bundled && !storage_read(path, MAX_PUZZLE_BYTES, &data).kind)
        bytes_put(&text, data.bytes, data.size);
    free(data.bytes);
    return text;
}

void puzzle_shelf_free(PuzzleShelf *shelf)
{
    arrfree(shelf->at);
    messages_free(&shelf->messages);
    *shelf = (PuzzleShelf){0};
}

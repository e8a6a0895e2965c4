#include "store/files/outputs.h"

#include "replay/replay.h"
#include "store/files/corners_saves.h"
#include "store/files/puzzle_shelf.h"

#include <string.h>

bool output_is_replay(const char *path)
{
    return storage_begins_with(path, REPLAY_SIGNATURE);
}

/* As deep as the game's own files lie: corners/unfinished/NAME. */
enum { DEEPEST = 3 };

typedef struct {
    const char *path;
    char allowed[2][PATH_SIZE]; /* the folders that keep this kind of output; empty if none */
    int depth;
    bool found;
} OutputSearch;

static bool is_allowed_folder(const OutputSearch *search, const char *entry)
{
    return strcmp(entry, search->allowed[0]) == 0 || strcmp(entry, search->allowed[1]) == 0;
}

/* Checks every entry, because any may be a symbolic link, and the output may be named by the link's
 * target. */
static void search_entry(void *context, const char *entry)
{
    OutputSearch *search = context;
    if (search->found || is_allowed_folder(search, entry)) return;
    search->found = storage_same(search->path, entry) || storage_lies_under(search->path, entry);
    if (search->depth == DEEPEST) return;
    search->depth++;
    storage_list(entry, search_entry, search);
    search->depth--;
}

static bool would_touch(const char *folder, const char *path, OutputKind kind)
{
    OutputSearch search = {path, .depth = 1};
    if (kind == OUTPUT_CORNERS) paths_data(search.allowed[0], "corners");
    if (kind == OUTPUT_REPLAY) {
        paths_data(search.allowed[0], "replays");
        paths_data(search.allowed[1], "unfinished");
    }
    storage_list(folder, search_entry, &search);
    bool allowed =
        storage_lies_under(path, search.allowed[0]) || storage_lies_under(path, search.allowed[1]);
    return search.found || storage_same(path, folder) ||
           (storage_lies_under(path, folder) && !allowed);
}

static bool is_corners_game(const char *path)
{
    CornersFile file = {0};
    bool is_game =
        (storage_changed_ms(path) && corners_save_named(path)) || !corners_load(&file, path).kind;
    corners_file_free(&file);
    return is_game;
}

const char *output_problem(const char *path, OutputKind kind)
{
    Puzzle puzzle;
    if (storage_is_standard_input(path)) return "it is also the input";
    if (!puzzle_load(&puzzle, path).kind) return "it is a puzzle";
    if (kind != OUTPUT_REPLAY && output_is_replay(path)) return "it is a replay";
    if (kind != OUTPUT_CORNERS && is_corners_game(path)) return "it is a game of Corners";

    char folder[PATH_SIZE];
    bool is_own = (paths_config(folder, "") && would_touch(folder, path, kind)) ||
                  (paths_data(folder, "") && would_touch(folder, path, kind)) ||
                  (paths_cache(folder, "") && would_touch(folder, path, kind));
    return is_own ? "it lies among the game's own files" : NULL;
}

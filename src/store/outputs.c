#include "store/outputs.h"

#include "replay/replay.h"
#include "store/corners_saves.h"
#include "store/puzzle_shelf.h"

bool output_is_replay(const char *path)
{
    return storage_begins_with(path, REPLAY_SIGNATURE);
}

static bool is_config_file(const char *path, const char *name)
{
    char own[PATH_SIZE];
    return paths_config(own, name) && storage_same(path, own);
}

/* Checks the folder too, because a damaged game or a faulty puzzle is not recognised by content. */
static bool lies_in_data(const char *path, const char *name)
{
    char folder[PATH_SIZE];
    return paths_data(folder, name) && storage_lies_under(path, folder);
}

const char *output_problem(const char *path, OutputKind kind)
{
    Puzzle puzzle;
    bool exists = storage_changed_ms(path) != 0;
    if (storage_is_standard_input(path)) return "it is also the input";
    if (is_config_file(path, "settings.ini") || is_config_file(path, "gamecontrollerdb.txt"))
        return "it is one of the game's settings files";
    if (!puzzle_load(&puzzle, path).kind) return "it is a puzzle";
    if (lies_in_data(path, "puzzles") || lies_in_data(path, "progress") ||
        lies_in_data(path, "damaged"))
        return "it lies among the game's own files";
    if (kind != OUTPUT_REPLAY) {
        if (output_is_replay(path)) return "it is a replay";
        if (lies_in_data(path, "replays") || lies_in_data(path, "unfinished"))
            return "it lies among the saved games";
    }
    if (kind != OUTPUT_CORNERS) {
        CornersFile file = {0};
        bool is_game = (exists && corners_save_named(path)) || !corners_load(&file, path).kind;
        corners_file_free(&file);
        if (is_game) return "it is a game of Corners";
        if (lies_in_data(path, "corners")) return "it lies among the saved games";
    }
    return NULL;
}

#include "store/puzzle_progress.h"

#include <inttypes.h>
#include <stdio.h>

static bool mark_path(char path[PATH_SIZE], const char *data_folder, const Rules *rules,
                      bool hinted)
{
    char name[64];
    snprintf(name, sizeof name, "progress/%016" PRIx64 ".%s", puzzle_fingerprint(rules),
             hinted ? "hinted" : "solved");
    return paths_join(path, data_folder, name);
}

static bool marked(const char *data_folder, const Rules *rules, bool hinted)
{
    char path[PATH_SIZE];
    return mark_path(path, data_folder, rules, hinted) && files_changed_ms(path) != 0;
}

PuzzleProgress puzzle_progress(const char *data_folder, const Rules *rules)
{
    if (marked(data_folder, rules, false)) return PUZZLE_SOLVED;
    return marked(data_folder, rules, true) ? PUZZLE_HINTED : PUZZLE_UNSOLVED;
}

FileResult puzzle_progress_save(const char *data_folder, const Rules *rules, bool hinted)
{
    char path[PATH_SIZE];
    if (!mark_path(path, data_folder, rules, hinted))
        return (FileResult){FILE_FAILED, "there is no data folder"};
    return files_replace(path, "", 0);
}

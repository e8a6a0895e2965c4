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
    return mark_path(path, data_folder, rules, hinted) && storage_changed_ms(path) != 0;
}

PuzzleProgress puzzle_progress(const char *data_folder, const Rules *rules)
{
    if (marked(data_folder, rules, false)) return PUZZLE_SOLVED;
    return marked(data_folder, rules, true) ? PUZZLE_HINTED : PUZZLE_UNSOLVED;
}

void puzzle_progress_save(Journals *journals, const Rules *rules, bool hinted)
{
    if (marked(journals->data_folder, rules, hinted)) return;
    char path[PATH_SIZE];
    mark_path(path, journals->data_folder, rules, hinted);
    Journal *journal = journal_create(journals, path);
    journal_replace(journal, "", 0);
    journal_flush(journal, NULL);
    journal_close(journal, false);
}

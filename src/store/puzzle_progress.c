#include "store/puzzle_progress.h"

#include "store/progress_note.h"

#include <inttypes.h>
#include <stdio.h>

static const char *name_of(char name[PROGRESS_NAME_SIZE], const Rules *rules, bool hinted)
{
    snprintf(name, PROGRESS_NAME_SIZE, "%016" PRIx64 ".%s", puzzle_fingerprint(rules),
             hinted ? "hinted" : "solved");
    return name;
}

PuzzleProgress puzzle_progress(const char *data_folder, const Rules *rules)
{
    char name[PROGRESS_NAME_SIZE];
    if (progress_note_exists(data_folder, name_of(name, rules, false))) return PUZZLE_SOLVED;
    return progress_note_exists(data_folder, name_of(name, rules, true)) ? PUZZLE_HINTED
                                                                         : PUZZLE_UNSOLVED;
}

void puzzle_progress_save(Journals *journals, const Rules *rules, bool hinted)
{
    char name[PROGRESS_NAME_SIZE];
    progress_note_save(journals, name_of(name, rules, hinted));
}

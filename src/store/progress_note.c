#include "store/progress_note.h"

#include <stdio.h>

#define FOLDER "progress"

static bool path_of(char path[PATH_SIZE], const char *data_folder, const char *name)
{
    char inside[sizeof FOLDER + PROGRESS_NAME_SIZE];
    snprintf(inside, sizeof inside, FOLDER "/%s", name);
    return paths_join(path, data_folder, inside);
}

bool progress_note_exists(const char *data_folder, const char *name)
{
    char path[PATH_SIZE];
    return path_of(path, data_folder, name) && storage_changed_ms(path) != 0;
}

void progress_note_save(Journals *journals, const char *name)
{
    if (progress_note_exists(journals->data_folder, name)) return;
    char path[PATH_SIZE];
    path_of(path, journals->data_folder, name);
    Journal *journal = journal_create(journals, path);
    journal_replace(journal, "", 0);
    journal_flush(journal, NULL);
    journal_close(journal, false);
}

void progress_notes_list(const char *data_folder, void (*visit)(void *context, const char *path),
                         void *context)
{
    char path[PATH_SIZE];
    if (paths_join(path, data_folder, FOLDER)) storage_list(path, visit, context);
}

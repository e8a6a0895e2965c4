/* Progress is noted as empty files in the data folder's `progress`, whose names say it all. */
#pragma once

#include "store/journal.h"

enum { PROGRESS_NAME_SIZE = 64 };

bool progress_note_exists(const char *data_folder, const char *name);
void progress_note_save(Journals *journals, const char *name);

/* Calls `visit` with the path of each. */
void progress_notes_list(const char *data_folder, void (*visit)(void *context, const char *path),
                         void *context);

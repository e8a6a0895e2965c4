/* Loads and saves settings.ini. A save changes only the values that this running copy has changed,
 * so it keeps comments, edits made meanwhile and other copies' changes. */
#pragma once

#include "base/messages.h"
#include "platform/os/paths.h"
#include "store/settings/settings.h"

enum { SETTINGS_FILE_LIMIT = 256 * 1024 };

typedef struct {
    char path[PATH_SIZE];
    bool is_profile;           /* so it has only the personal settings */
    Settings seen;             /* when changes were last noted */
    bool unsaved[MAX_ENTRIES]; /* changed since the last save, even if changed back */
} SettingsFile;

/* Always fills in `settings`: whatever is missing or wrong has its default, and whatever is wrong
 * adds a message. It writes nothing. */
void settings_load(SettingsFile *file, const char *path, Settings *settings, Messages *messages);

/* The same for a profile's file. */
void settings_load_profile(SettingsFile *file, const char *path, Settings *settings,
                           Messages *messages);

/* Marks what has changed for the next save, and returns whether anything has. */
bool settings_note_changes(SettingsFile *file, const Settings *settings);

/* Notes the changes, and touches the disk only if some are unsaved. Returns false, with one
 * message, if it could not save; the next call tries those changes again. It also adds a message
 * when it keeps a copy of a file that it could not fully read. */
bool settings_save(SettingsFile *file, const Settings *settings, Messages *messages);

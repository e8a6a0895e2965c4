/* settings.ini. The file is the player's: a save changes only the values that this copy of the
 * game has changed, so comments, edits made meanwhile and another copy's changes all stay. */
#ifndef WELLFALL_SETTINGS_SETTINGS_FILE_H
#define WELLFALL_SETTINGS_SETTINGS_FILE_H

#include "platform/paths.h"
#include "settings/messages.h"
#include "settings/settings.h"

enum { SETTINGS_FILE_LIMIT = 256 * 1024 };

typedef struct {
    char path[PATH_SIZE];
    Settings saved; /* as last loaded or saved: what differs from this is ours to write */
} SettingsFile;

/* Always fills in `settings`: whatever is missing or wrong has its default, and whatever is wrong
 * adds a message. It writes nothing. */
void settings_load(SettingsFile *file, const char *path, Settings *settings, Messages *messages);

/* Touches the disk only if something has changed. Returns false, with a message, if it could not
 * save; the next call tries those changes again. It also adds a message when it keeps a copy of
 * a file that it could not fully read. */
bool settings_save(SettingsFile *file, const Settings *settings, Messages *messages);

#endif

#include "settings/settings_file.h"

#include "settings/editing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char NEW_FILE[] =
    "# Wellfall's settings. The game keeps your comments, and reads your changes when it starts.\n";

void settings_load(SettingsFile *file, const char *path, Settings *settings, Messages *messages)
{
    snprintf(file->path, sizeof file->path, "%s", path);
    FileData data;
    FileResult result = span_read_file(path, SETTINGS_FILE_LIMIT, &data);
    if (result.status != FILE_OK && result.status != FILE_MISSING)
        messages_add(messages, path, 0, "cannot be read, so the defaults are used: %s",
                     result.cause);
    Reading reading;
    reading_parse(&reading, data.bytes ? (const char *)data.bytes : "", path, messages);
    *settings = file->saved = reading.settings;
    free(data.bytes);
}

static bool differs(const Entry *entry, const Settings *a, const Settings *b)
{
    char text_a[ENTRY_TEXT_SIZE];
    char text_b[ENTRY_TEXT_SIZE];
    return strcmp(entry_write(entry, a, text_a), entry_write(entry, b, text_b)) != 0;
}

/* Marks the entries to write, and returns whether there are any. A pad binding gets no line while
 * the layout gives it, so that changing the layout by hand works too. */
static bool choose_entries(const Reading *reading, const Settings *saved, const Settings *settings,
                           bool new_file, bool wanted[MAX_ENTRIES])
{
    Settings on_disk = reading->settings;
    bool new_layout = settings->pad_layout != saved->pad_layout;
    if (new_layout || new_file) on_disk.pad_layout = settings->pad_layout;
    settings_reset_bindings(&on_disk, CONTROLS_WELL, GAMEPAD);

    bool any = false;
    for (int i = 0; i < reading->entries.count; i++) {
        const Entry *entry = &reading->entries.of[i];
        bool by_layout = !entry->spec && entry->set == CONTROLS_WELL && entry->kind == GAMEPAD;
        wanted[i] = new_file || differs(entry, saved, settings) || (by_layout && new_layout);
        if (by_layout && !reading->mentions[i].line)
            wanted[i] &= differs(entry, &on_disk, settings);
        any |= wanted[i];
    }
    return any;
}

/* A line that was not understood stays in the file, so one copy is enough until it is replaced. */
static bool needs_copy(const Reading *reading, const bool wanted[MAX_ENTRIES], const char *path)
{
    if (!reading->incomplete) return false;
    for (int i = 0; i < reading->entries.count; i++)
        if (wanted[i] && reading->mentions[i].bad) return true;
    char copy[PATH_SIZE + 8];
    snprintf(copy, sizeof copy, "%s.damaged", path);
    FileData data;
    FileStatus status = files_read(copy, 0, &data).status;
    free(data.bytes);
    return status == FILE_MISSING;
}

static FileResult keep_copy(const char *path, Messages *messages)
{
    char kept[PATH_SIZE];
    FileResult result = files_keep_aside(path, kept);
    if (result.status == FILE_OK)
        messages_add(messages, path, 0, "could not be fully read, so a copy is kept as %s",
                     paths_name(kept));
    return result;
}

/* `text` is NULL if the file gave none. */
static FileResult update(const SettingsFile *file, const Settings *settings, const char *text,
                         bool unreadable, Messages *messages)
{
    Reading reading;
    bool wanted[MAX_ENTRIES];
    const char *old = text ? text : NEW_FILE;
    reading_parse(&reading, old, file->path, NULL);
    FileResult result = {FILE_OK, ""};
    if (!choose_entries(&reading, &file->saved, settings, !text, wanted)) return result;
    if (unreadable || needs_copy(&reading, wanted, file->path))
        result = keep_copy(file->path, messages);
    if (result.status != FILE_OK) return result;

    char *edited = editing_apply(old, &reading, settings, wanted);
    if (!edited) return (FileResult){FILE_FAILED, "out of memory"};
    result = strlen(edited) > SETTINGS_FILE_LIMIT
                 ? (FileResult){FILE_TOO_LARGE, "it would grow too large to be read"}
                 : files_replace(file->path, edited, strlen(edited));
    free(edited);
    return result;
}

bool settings_save(SettingsFile *file, const Settings *settings, Messages *messages)
{
    if (memcmp(settings, &file->saved, sizeof *settings) == 0) return true;
    FileData data;
    FileStatus status = span_read_file(file->path, SETTINGS_FILE_LIMIT, &data).status;
    bool unreadable = status != FILE_OK && status != FILE_MISSING;
    FileResult result = update(file, settings, (const char *)data.bytes, unreadable, messages);
    free(data.bytes);
    if (result.status != FILE_OK) {
        messages_add(messages, file->path, 0, "cannot save the settings: %s", result.cause);
        return false;
    }
    file->saved = *settings;
    return true;
}

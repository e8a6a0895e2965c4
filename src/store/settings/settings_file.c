#include "store/settings/settings_file.h"

#include "base/memory.h"
#include "platform/os/storage.h"
#include "store/settings/parser.h"
#include "store/settings/upgrade.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char NEW_FILE[] =
    "# Wellfall's settings. The game keeps your comments, and reads your changes when it starts.\n";

static void load(SettingsFile *file, const char *path, Settings *settings, Messages *messages)
{
    snprintf(file->path, sizeof file->path, "%s", path);
    FileReport report = {messages, path, 0};
    FileData data;
    Error result = storage_read_text(path, SETTINGS_FILE_LIMIT, &data);
    if (result.kind && result.kind != ERROR_MISSING)
        file_report(&report, 0, "cannot be read, so the defaults are used: %s", result.cause);
    ParsedIni ini;
    parser_read(&ini, data.bytes ? (const char *)data.bytes : "", file->is_profile, &report);
    *settings = file->seen = ini.settings;
    free(data.bytes);
}

void settings_load(SettingsFile *file, const char *path, Settings *settings, Messages *messages)
{
    *file = (SettingsFile){0};
    load(file, path, settings, messages);
}

void settings_load_profile(SettingsFile *file, const char *path, Settings *settings,
                           Messages *messages)
{
    *file = (SettingsFile){.is_profile = true};
    load(file, path, settings, messages);
}

/* Editing: puts new values into the text of the file, and keeps every other byte. */

typedef struct {
    const ParsedIni *ini;
    const Settings *settings;
    const bool *wanted;
    const char *newline;
    char *text; /* a growable array, with no NUL until it is finished */
} IniEditor;

static void put_span(IniEditor *editor, const char *start, const char *end)
{
    for (; start < end; start++) arrput(editor->text, *start);
}

/* For one line at most. */
static void put(IniEditor *editor, const char *format, ...)
{
    char line[3 * ENTRY_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    put_span(editor, line, line + strlen(line));
}

static bool needs_line(const IniEditor *editor, int index, int section)
{
    return editor->wanted[index] && !editor->ini->lines[index].number &&
           editor->ini->entries.of[index].section == section;
}

/* Each new line starts with the line ending for the line before it. */
static void put_new_lines(IniEditor *editor, int section)
{
    for (int i = 0; i < editor->ini->entries.count; i++) {
        if (!needs_line(editor, i, section)) continue;
        const IniEntry *entry = &editor->ini->entries.of[i];
        char text[ENTRY_TEXT_SIZE];
        if (entry->spec)
            put(editor, "%s# %.*s (%s)", editor->newline, (int)strlen(entry->spec->help) - 1,
                entry->spec->help, entry_allowed(entry, text));
        put(editor, "%s%s = %s", editor->newline, entry->key,
            entry_write(entry, editor->settings, text));
    }
}

static void put_old_line(IniEditor *editor, Span line, int number)
{
    const ParsedIni *ini = editor->ini;
    for (int i = 0; i < ini->entries.count; i++) {
        if (!editor->wanted[i] || ini->lines[i].number != number) continue;
        char text[ENTRY_TEXT_SIZE];
        put_span(editor, line.start, ini->lines[i].value.start);
        put(editor, "%s", entry_write(&ini->entries.of[i], editor->settings, text));
        line.start = ini->lines[i].value.end;
    }
    put_span(editor, line.start, line.end);
    for (int section = 0; section < FILE_SECTION_COUNT; section++)
        if (ini->section_ends[section] == line.end) put_new_lines(editor, section);
}

static void put_new_section(IniEditor *editor, int section)
{
    bool needed = false;
    for (int i = 0; i < editor->ini->entries.count; i++) needed |= needs_line(editor, i, section);
    if (!needed) return;
    if (editor->text && arrlast(editor->text) != '\n') put(editor, "%s", editor->newline);
    put(editor, "%s[%s]", editor->newline, entry_section_name(section));
    put_new_lines(editor, section);
    put(editor, "%s", editor->newline);
}

/* Returns `text`, which `ini` was parsed from, with the `wanted` entries set to their values in
 * `settings`. An entry with no line gets one in its section. The caller frees the result with
 * arrfree. */
static char *editor_apply(const char *text, const ParsedIni *ini, const Settings *settings,
                          const bool wanted[MAX_ENTRIES])
{
    IniEditor editor = {ini, settings, wanted, span_newline(ini->text), NULL};
    Span rest = ini->text;
    put_span(&editor, text, rest.start);
    int number = 1;
    for (Span line; span_take_line(&rest, &line); number++) {
        put_old_line(&editor, line, number);
        put_span(&editor, line.end, rest.start);
    }
    for (int section = 0; section < FILE_SECTION_COUNT; section++)
        if (!ini->section_ends[section]) put_new_section(&editor, section);
    arrput(editor.text, '\0');
    return editor.text;
}

/* Saving. */

static bool differs(const IniEntry *entry, const Settings *a, const Settings *b)
{
    if (entry->spec) return setting_get(a, entry->spec) != setting_get(b, entry->spec);
    return memcmp(a->bindings[entry->set].of[entry->kind][entry->action],
                  b->bindings[entry->set].of[entry->kind][entry->action],
                  BINDING_SLOTS * sizeof(Control)) != 0;
}

bool settings_note_changes(SettingsFile *file, const Settings *settings)
{
    if (memcmp(settings, &file->seen, sizeof *settings) == 0) return false;
    IniEntries entries;
    entries_list(&entries);
    bool new_layout = settings->pad_layout != file->seen.pad_layout;
    for (int i = 0; i < entries.count; i++)
        file->unsaved[i] |= differs(&entries.of[i], &file->seen, settings) ||
                            (new_layout && entry_follows_layout(&entries.of[i]));
    file->seen = *settings;
    return true;
}

/* The file's settings plus our unsaved changes. Our other values may be for this run only. */
static Settings merge_changes(const ParsedIni *ini, const SettingsFile *file)
{
    Settings merged = ini->settings;
    for (int i = 0; i < ini->entries.count; i++) {
        char text[ENTRY_TEXT_SIZE];
        const IniEntry *entry = &ini->entries.of[i];
        if (file->unsaved[i]) entry_read(entry, &merged, entry_write(entry, &file->seen, text));
    }
    return merged;
}

static bool may_have(const ParsedIni *ini, const IniEntry *entry)
{
    return !ini->is_profile || entry_is_personal(entry);
}

/* Marks the entries to write, and returns whether there are any. */
static bool choose_entries(const ParsedIni *ini, const SettingsFile *file, const Settings *merged,
                           bool new_file, bool wanted[MAX_ENTRIES])
{
    bool changed[FILE_SECTION_COUNT] = {false};
    for (int i = 0; i < ini->entries.count; i++)
        changed[ini->entries.of[i].section] |= file->unsaved[i];

    bool any = false;
    for (int i = 0; i < ini->entries.count; i++) {
        const IniEntry *entry = &ini->entries.of[i];
        /* Write an action that lost a clash too. Otherwise a rebinding that ends the clash would
         * silently give it the control back. */
        bool loser = ini->overruled[i] && changed[entry->section];
        wanted[i] = (new_file || file->unsaved[i] || loser) && may_have(ini, entry);
        /* A binding that matches the layout gets no line, so that editing `layout` in the file
         * works. */
        if (entry_follows_layout(entry) && !ini->lines[i].number)
            wanted[i] &= !entry_is_as_in(entry, merged, (PadLayout)merged->pad_layout);
        any |= wanted[i];
    }
    return any;
}

/* The first entry that is not `wanted`, and that `text` would not give back as in `settings`; or
 * -1. */
static int first_misread(const char *text, bool is_profile, const Settings *settings,
                         const bool wanted[MAX_ENTRIES])
{
    ParsedIni next;
    parser_read(&next, text, is_profile, &(FileReport){0});
    for (int i = 0; i < next.entries.count; i++) {
        const IniEntry *entry = &next.entries.of[i];
        if (wanted[i] || !may_have(&next, entry)) continue;
        if (differs(entry, &next.settings, settings)) return i;
    }
    return -1;
}

/* As editor_apply, but it also writes each entry that the edit would give another meaning, such as
 * the old defaults in a file that is being upgraded. One at a time, since a layout settles many. */
static char *edit_keeping_meaning(const char *text, const ParsedIni *ini, const Settings *settings,
                                  bool wanted[MAX_ENTRIES])
{
    if (upgrade_is_due(ini)) wanted[parsed_line(ini, SECTION_FILE, "format") - ini->lines] = true;
    for (;;) {
        char *edited = editor_apply(text, ini, settings, wanted);
        int misread = first_misread(edited, ini->is_profile, settings, wanted);
        if (misread < 0) return edited;
        wanted[misread] = true;
        arrfree(edited);
    }
}

/* A line that was not understood stays in the file, so one backup is enough until a save replaces
 * such a line. */
static bool needs_copy(const ParsedIni *ini, const bool wanted[MAX_ENTRIES], const char *path)
{
    if (!ini->incomplete) return false;
    for (int i = 0; i < ini->entries.count; i++)
        if (wanted[i] && ini->lines[i].bad) return true;
    char copy[PATH_SIZE + 8];
    snprintf(copy, sizeof copy, "%s.damaged", path);
    FileData data;
    ErrorKind status = storage_read(copy, 0, &data).kind;
    free(data.bytes);
    return status == ERROR_MISSING;
}

static Error replace(const char *path, const char *text, bool keep_copy, Messages *messages)
{
    if (strlen(text) > SETTINGS_FILE_LIMIT)
        return (Error){ERROR_TOO_LARGE, "it would grow too large to be read"};
    if (!keep_copy) return storage_replace(path, text, strlen(text));

    char kept[PATH_SIZE];
    Error result = storage_keep_aside(path, kept);
    if (result.kind) return result;
    result = storage_replace(path, text, strlen(text));
    if (!result.kind)
        file_report(&(FileReport){messages, path, 0}, 0,
                    "could not be fully read, so a copy is kept as %s", paths_name(kept));
    else
        storage_remove(kept); /* or each new try would leave another copy */
    return result;
}

typedef struct {
    const SettingsFile *file;
    Messages *messages;
} SaveRequest;

static Error update(void *context, const char *path, const char *text, Error read)
{
    const SaveRequest *request = context;
    ParsedIni ini;
    bool wanted[MAX_ENTRIES] = {false};
    const char *old = text ? text : NEW_FILE;
    parser_read(&ini, old, request->file->is_profile, &(FileReport){0});
    /* Another running copy may have renamed a profile that this one still uses. */
    bool restores = !text && request->file->is_profile;
    Settings merged = restores ? request->file->seen : merge_changes(&ini, request->file);
    if (!choose_entries(&ini, request->file, &merged, !text, wanted)) return SUCCESS;

    char *edited = edit_keeping_meaning(old, &ini, &merged, wanted);
    bool unreadable = read.kind && read.kind != ERROR_MISSING;
    bool keep_copy = unreadable || needs_copy(&ini, wanted, path);
    Error result = replace(path, edited, keep_copy, request->messages);
    arrfree(edited);
    return result;
}

bool settings_save(SettingsFile *file, const Settings *settings, Messages *messages)
{
    settings_note_changes(file, settings);
    if (!memchr(file->unsaved, true, sizeof file->unsaved)) return true;
    Error result =
        storage_edit_text(file->path, SETTINGS_FILE_LIMIT, update, &(SaveRequest){file, messages});
    if (result.kind) {
        file_report(&(FileReport){messages, file->path, 0}, 0, "cannot save the settings: %s",
                    result.cause);
        return false;
    }
    memset(file->unsaved, 0, sizeof file->unsaved);
    return true;
}

#include "store/settings/editor.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
            put(editor, "%s# %s (%s)", editor->newline, entry->spec->help,
                entry_allowed(entry, text));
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

char *editor_apply(const char *text, const ParsedIni *ini, const Settings *settings,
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

#include "store/settings/editing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ADDED_FOR_ENTRY = 2 * ENTRY_TEXT_SIZE + 100 };

typedef struct {
    const Reading *reading;
    const Settings *settings;
    const bool *wanted;
    const char *newline;
    char *text;
    size_t used, size;
} Editor;

static void put(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    editor->used += (size_t)vsnprintf(editor->text + editor->used, editor->size - editor->used,
                                      format, arguments);
    va_end(arguments);
}

static void put_span(Editor *editor, const char *start, const char *end)
{
    put(editor, "%.*s", (int)(end - start), start);
}

static bool needs_line(const Editor *editor, int index, int section)
{
    return editor->wanted[index] && !editor->reading->mentions[index].line &&
           editor->reading->entries.of[index].section == section;
}

/* Each begins by ending the line before it. */
static void put_new_lines(Editor *editor, int section)
{
    for (int i = 0; i < editor->reading->entries.count; i++) {
        if (!needs_line(editor, i, section)) continue;
        const Entry *entry = &editor->reading->entries.of[i];
        char text[ENTRY_TEXT_SIZE];
        if (entry->spec)
            put(editor, "%s# %s (%s)", editor->newline, entry->spec->help,
                entry_allowed(entry, text));
        put(editor, "%s%s = %s", editor->newline, entry->key,
            entry_write(entry, editor->settings, text));
    }
}

static void put_old_line(Editor *editor, Span line, int number)
{
    const Reading *reading = editor->reading;
    for (int i = 0; i < reading->entries.count; i++) {
        if (!editor->wanted[i] || reading->mentions[i].line != number) continue;
        char text[ENTRY_TEXT_SIZE];
        put_span(editor, line.start, reading->mentions[i].value.start);
        put(editor, "%s", entry_write(&reading->entries.of[i], editor->settings, text));
        line.start = reading->mentions[i].value.end;
    }
    put_span(editor, line.start, line.end);
    for (int section = 0; section < FILE_SECTION_COUNT; section++)
        if (reading->section_ends[section] == line.end) put_new_lines(editor, section);
}

static void put_new_section(Editor *editor, int section)
{
    bool needed = false;
    for (int i = 0; i < editor->reading->entries.count; i++)
        needed |= needs_line(editor, i, section);
    if (!needed) return;
    if (editor->used && editor->text[editor->used - 1] != '\n') put(editor, "%s", editor->newline);
    put(editor, "%s[%s]", editor->newline, entry_section_name(section));
    put_new_lines(editor, section);
    put(editor, "%s", editor->newline);
}

char *editing_apply(const char *text, const Reading *reading, const Settings *settings,
                    const bool wanted[MAX_ENTRIES])
{
    size_t size = strlen(text) + (size_t)MAX_ENTRIES * MOST_ADDED_FOR_ENTRY;
    Editor editor = {reading, settings, wanted, span_newline(reading->text), malloc(size), 0, size};
    if (!editor.text) return NULL;

    Span rest = reading->text;
    put_span(&editor, text, rest.start);
    int number = 1;
    for (Span line; span_take_line(&rest, &line); number++) {
        put_old_line(&editor, line, number);
        put_span(&editor, line.end, rest.start);
    }
    for (int section = 0; section < FILE_SECTION_COUNT; section++)
        if (!reading->section_ends[section]) put_new_section(&editor, section);
    return editor.text;
}

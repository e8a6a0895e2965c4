#include "store/settings/parser.h"

#include "store/settings/clashes.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

enum { NO_SECTION = -1, UNKNOWN_SECTION = -2, LONGEST_STATEMENT = INI_MAX_LINE - 10 };

typedef struct {
    char section[ENTRY_TEXT_SIZE], key[ENTRY_TEXT_SIZE], value[ENTRY_TEXT_SIZE];
} IniStatement;

typedef struct {
    ParsedIni *ini;
    FileReport *report;
    int line;
    int section;
} IniParser;

#define REPORT(parser, ...)                                                                        \
    ((parser)->ini->incomplete = true, file_report((parser)->report, (parser)->line, __VA_ARGS__))

static int take_statement(void *user, const char *section, const char *key, const char *value)
{
    IniStatement *statement = user;
    entry_plain_name(section, statement->section);
    entry_plain_name(key, statement->key);
    snprintf(statement->value, sizeof statement->value, "%s", value);
    return 1;
}

/* inih gets one bare line at a time. Given a whole file it would report only the first bad line,
 * split a long comment in two, and take an indented key for more of the value above. */
static bool parse_statement(Span code, IniStatement *statement)
{
    char line[INI_MAX_LINE];
    const char *key_to_reveal_section = *code.start == '[' ? "\nkey=" : "";
    snprintf(line, sizeof line, "%.*s%s", span_length(code), code.start, key_to_reveal_section);
    *statement = (IniStatement){0};
    return ini_parse_string(line, take_statement, statement) == 0;
}

static void enter_section(IniParser *parser, const char *name)
{
    for (parser->section = 0; parser->section < FILE_SECTION_COUNT; parser->section++)
        if (strcmp(name, entry_section_name(parser->section)) == 0) return;
    parser->section = UNKNOWN_SECTION;
    REPORT(parser, "there is no section [%.60s]", name);
}

/* Finds the key in that section, or else in the first section that has it. */
static const IniEntry *find_entry(const IniEntries *entries, int section, const char *key)
{
    const IniEntry *found = NULL;
    for (const IniEntry *entry = entries->of; entry < entries->of + entries->count; entry++)
        if ((!found || entry->section == section) && strcmp(entry->key, key) == 0) found = entry;
    return found;
}

/* Choosing a layout resets the pad's bindings, which must not undo the lines above it. */
static void keep_bindings_from_file(ParsedIni *ini, const Settings *before)
{
    for (int i = SETTING_COUNT; i < ini->entries.count; i++) {
        char text[ENTRY_TEXT_SIZE];
        const IniEntry *entry = &ini->entries.of[i];
        if (ini->lines[i].number && !ini->lines[i].bad)
            entry_read(entry, &ini->settings, entry_write(entry, before, text));
    }
}

static void assign(IniParser *parser, const IniEntry *entry, const char *value, Span place)
{
    ParsedIni *ini = parser->ini;
    EntryLine *entry_line = &ini->lines[entry - ini->entries.of];
    Settings before = ini->settings;
    bool good = entry_read(entry, &ini->settings, value);
    if (ini->settings.pad_layout != before.pad_layout) keep_bindings_from_file(ini, &before);

    char old[ENTRY_TEXT_SIZE];
    char text[ENTRY_TEXT_SIZE];
    entry_write(entry, &before, old);
    if (!good)
        REPORT(parser, "%s takes %s, not '%.60s'", entry->key, entry_allowed(entry, text), value);
    else if (entry_line->number && strcmp(old, entry_write(entry, &ini->settings, text)) != 0)
        file_report(parser->report, parser->line, "%s is also on line %d; this later value is used",
                    entry->key, entry_line->number);
    *entry_line = (EntryLine){parser->line, place, !good};
}

static void read_key(IniParser *parser, const IniStatement *statement, Span code)
{
    const IniEntry *entry = find_entry(&parser->ini->entries, parser->section, statement->key);
    if (!entry)
        REPORT(parser, "there is no setting '%.60s'", statement->key);
    else if (entry->section != parser->section)
        REPORT(parser, "%s belongs under [%s]", entry->key, entry_section_name(entry->section));
    else
        assign(parser, entry, statement->value,
               span_trim((Span){span_before(code, "=:").end + 1, code.end}));
}

static void read_line(IniParser *parser, Span line)
{
    Span code = span_trim(span_before(line, "#;")); /* no name or value has either character */
    if (code.start == code.end) return;
    bool heading = *code.start == '[';
    if (heading) parser->section = UNKNOWN_SECTION;

    IniStatement statement;
    if (span_length(code) > LONGEST_STATEMENT)
        REPORT(parser, "the line is longer than %d characters", LONGEST_STATEMENT);
    else if (!parse_statement(code, &statement) || (heading && code.end[-1] != ']'))
        REPORT(parser, "expected 'key = value' or '[section]', not '%.*s'",
               int_min(span_length(code), 60), code.start);
    else if (heading)
        enter_section(parser, statement.section);
    else
        read_key(parser, &statement, code);
    if (parser->section >= 0) parser->ini->section_ends[parser->section] = line.end;
}

void parser_read(ParsedIni *ini, const char *text, FileReport *report)
{
    *ini = (ParsedIni){.text = span_of(text), .settings = settings_default()};
    entries_list(&ini->entries);
    IniParser parser = {ini, report, 1, NO_SECTION};
    Span rest = ini->text;
    for (Span line; span_take_line(&rest, &line); parser.line++) read_line(&parser, line);
    clashes_resolve(ini, report);
}

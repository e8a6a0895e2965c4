#include "store/settings/parser.h"

#include "store/settings/upgrade.h"

#include <string.h>

enum { NO_SECTION = -1, UNKNOWN_SECTION = -2, LONGEST_STATEMENT = 190 };

typedef struct {
    char section[ENTRY_TEXT_SIZE], key[ENTRY_TEXT_SIZE], value[ENTRY_TEXT_SIZE];
    Span place; /* of the value */
} IniStatement;

typedef struct {
    ParsedIni *ini;
    FileReport *report;
    int line;
    int section;
} IniParser;

#define REPORT(parser, ...)                                                                        \
    ((parser)->ini->incomplete = true, file_report((parser)->report, (parser)->line, __VA_ARGS__))

static void take_name(Span typed, char name[ENTRY_TEXT_SIZE])
{
    char text[LONGEST_STATEMENT + 1];
    span_copy(span_trim(typed), text, sizeof text);
    entry_plain_name(span_of(text).start, name);
}

/* "[section]", "key = value" or "key: value". */
static bool parse_statement(Span code, IniStatement *statement)
{
    *statement = (IniStatement){0};
    if (*code.start == '[') {
        take_name(span_before((Span){code.start + 1, code.end}, "]"), statement->section);
        return code.end[-1] == ']';
    }
    Span key = span_before(code, "=:");
    if (key.end == code.end) return false;
    take_name(key, statement->key);
    statement->place = span_trim((Span){key.end + 1, code.end});
    span_copy(statement->place, statement->value, sizeof statement->value);
    return true;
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

static void assign(IniParser *parser, const IniEntry *entry, const char *value, Span place)
{
    ParsedIni *ini = parser->ini;
    EntryLine *entry_line = &ini->lines[entry - ini->entries.of];
    Settings before = ini->settings;
    bool good = entry_read(entry, &ini->settings, value);
    /* Choosing a layout resets the pad's bindings, which must not undo the lines above it. */
    if (entry->spec) memcpy(ini->settings.bindings, before.bindings, sizeof before.bindings);

    char old[ENTRY_TEXT_SIZE];
    char text[ENTRY_TEXT_SIZE];
    entry_write(entry, &before, old);
    if (!good)
        REPORT(parser, "%s takes %s, not '%.60s'", entry->key, entry_allowed(entry, text), value);
    else if (entry_line->number && strcmp(old, entry_write(entry, &ini->settings, text)) != 0)
        file_report(parser->report, parser->line, "%s is also on line %d; this later value is used",
                    entry->key, entry_line->number);
    *entry_line = (EntryLine){parser->line, place, !good, good || entry_line->gives_value};
}

static void read_key(IniParser *parser, const IniStatement *statement)
{
    const IniEntry *entry = find_entry(&parser->ini->entries, parser->section, statement->key);
    if (!entry)
        REPORT(parser, "there is no setting '%.60s'", statement->key);
    else if (parser->ini->is_profile && !entry_is_personal(entry))
        REPORT(parser, "%s is the same for all players, and belongs in settings.ini", entry->key);
    else if (entry->section != parser->section)
        REPORT(parser, "%s belongs under [%s]", entry->key, entry_section_name(entry->section));
    else
        assign(parser, entry, statement->value, statement->place);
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
    else if (!parse_statement(code, &statement))
        REPORT(parser, "expected 'key = value' or '[section]', not '%.*s'",
               int_min(span_length(code), 60), code.start);
    else if (heading)
        enter_section(parser, statement.section);
    else
        read_key(parser, &statement);
    if (parser->section >= 0) parser->ini->section_ends[parser->section] = line.end;
}

static void fill_in_layout(ParsedIni *ini)
{
    for (int i = SETTING_COUNT; i < ini->entries.count; i++)
        if (entry_follows_layout(&ini->entries.of[i]) && !ini->lines[i].gives_value)
            entry_set_as_in(&ini->entries.of[i], &ini->settings,
                            (PadLayout)ini->settings.pad_layout);
}

/* Clashes: deciding which action gets a control that is bound to several. */

/* One section of bindings. */
typedef struct {
    DeviceKind kind;
    Bindings asked, defaults;
    int lines[ACTION_BINDABLE_COUNT];
} SectionBindings;

/* The higher priority gets the control: -1 if the action does not ask for it, 0 for a default, and
 * otherwise the line number. A default is 0 even if it has a line, because a new file lists them
 * all. */
static int priority(const SectionBindings *section, Action action, Control control)
{
    if (!bindings_has(&section->asked, section->kind, action, control)) return -1;
    return bindings_has(&section->defaults, section->kind, action, control)
               ? 0
               : section->lines[action];
}

static void unbind_losers(const SectionBindings *section, Bindings *bindings)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = section->asked.of[section->kind][action][slot];
            for (Action rival = 0; rival < ACTION_BINDABLE_COUNT; rival++)
                if (priority(section, rival, control) > priority(section, action, control))
                    bindings->of[section->kind][action][slot] = CONTROL_NONE;
        }
}

static void report_loss(const SectionBindings *section, const Bindings *bindings, Action loser,
                        Control control, FileReport *report)
{
    DeviceKind kind = section->kind;
    Action winner = bindings_action(bindings, kind, control);
    char name[CONTROL_NAME_SIZE];
    control_name(kind, control, name);
    if (winner == ACTION_PAUSE && control == bindings_pause_fallback(kind)) {
        file_report(report, section->lines[loser],
                    "%s cannot have '%s', since pause has no other control",
                    ACTION_NAMES[loser].key, name);
        return;
    }
    static const char *const FORMATS[2][2] = {
        {"%s takes '%s' from %s", "%s takes '%s' from %s, which now has no control"},
        {"%s takes '%s' from %s on line %d",
         "%s takes '%s' from %s on line %d, which now has no control"},
    };
    int line = section->lines[loser];
    bool unbound = bindings_control(bindings, kind, loser) == CONTROL_NONE;
    file_report(report, section->lines[winner], FORMATS[line > 0][unbound],
                ACTION_NAMES[winner].key, name, ACTION_NAMES[loser].key, line);
}

/* The section's entries run from `first` to just before `end`. */
static void resolve_section(ParsedIni *ini, int first, int end, FileReport *report)
{
    const IniEntry *entries = ini->entries.of;
    ControlSet set = entries[first].set;
    DeviceKind kind = entries[first].kind;
    Bindings *bindings = &ini->settings.bindings[set];
    SectionBindings section = {
        kind, *bindings, bindings_default(set, (PadLayout)ini->settings.pad_layout), {0}};
    for (int i = first; i < end; i++) section.lines[entries[i].action] = ini->lines[i].number;

    unbind_losers(&section, bindings);
    bindings_keep_pause(bindings, kind);

    for (int i = first; i < end; i++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control lost = bindings_lost(&section.asked, bindings, kind, entries[i].action, slot);
            if (lost == CONTROL_NONE) continue;
            ini->overruled[i] = true;
            /* A file from before there were half turns may have given their keys away. */
            if (action_is_half_turn(entries[i].action) && !ini->lines[i].number) continue;
            report_loss(&section, bindings, entries[i].action, lost, report);
        }
}

/* The player's own choice wins over a default, and a later line over an earlier one. Each action
 * that loses a control is reported, and marked in `ini->overruled`. */
static void resolve_conflicts(ParsedIni *ini, FileReport *report)
{
    const IniEntries *entries = &ini->entries;
    for (int first = SETTING_COUNT, end = first; first < entries->count; first = end) {
        while (end < entries->count && entries->of[end].section == entries->of[first].section)
            end++;
        resolve_section(ini, first, end, report);
    }
}

void parser_read(ParsedIni *ini, const char *text, bool is_profile, FileReport *report)
{
    *ini = (ParsedIni){
        .text = span_of(text), .settings = settings_default(), .is_profile = is_profile};
    entries_list(&ini->entries);
    IniParser parser = {ini, report, 1, NO_SECTION};
    Span rest = ini->text;
    for (Span line; span_take_line(&rest, &line); parser.line++) read_line(&parser, line);
    upgrade_apply(ini);
    fill_in_layout(ini);
    resolve_conflicts(ini, report);
}

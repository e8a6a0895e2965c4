#include "store/settings/entry.h"

#include "base/memory.h"
#include "base/span.h"
#include "base/words.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const BINDING_SECTIONS[FILE_SECTION_COUNT - SECTION_COUNT] = {
    "keys", "buttons", "classic_keys", "classic_buttons", "corners_keys", "corners_buttons"};

/* Off and on, in pairs. */
static const char *const SWITCH_WORDS[] = {"off", "on", "no", "yes", "false",    "true",
                                           "0",   "1",  "n",  "y",   "disabled", "enabled"};

void entries_list(IniEntries *entries)
{
    assert(SETTING_COUNT + (FILE_SECTION_COUNT - SECTION_COUNT) * ACTION_BINDABLE_COUNT <=
           MAX_ENTRIES);
    IniEntry *entry = entries->of;
    for (const SettingSpec *spec = SETTING_SPECS; spec < SETTING_SPECS + SETTING_COUNT; spec++)
        *entry++ = (IniEntry){.section = (int)spec->section, .key = spec->key, .spec = spec};
    int section = SECTION_COUNT;
    for (ControlSet set = 0; set < CONTROL_SET_COUNT; set++)
        for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++, section++)
            for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
                if (bindings_offer(set, action))
                    *entry++ =
                        (IniEntry){section, ACTION_NAMES[action].key, NULL, set, kind, action};
    entries->count = (int)(entry - entries->of);
}

bool entry_is_as_in(const IniEntry *entry, const Settings *settings, PadLayout layout)
{
    Bindings usual = bindings_default(entry->set, layout);
    return memcmp(settings->bindings[entry->set].of[entry->kind][entry->action],
                  usual.of[entry->kind][entry->action], BINDING_SLOTS * sizeof(Control)) == 0;
}

void entry_set_as_in(const IniEntry *entry, Settings *settings, PadLayout layout)
{
    Bindings usual = bindings_default(entry->set, layout);
    memcpy(settings->bindings[entry->set].of[entry->kind][entry->action],
           usual.of[entry->kind][entry->action], BINDING_SLOTS * sizeof(Control));
}

const char *entry_section_name(int section)
{
    return section < SECTION_COUNT ? SECTION_NAMES[section].key
                                   : BINDING_SECTIONS[section - SECTION_COUNT];
}

/* Straight quotes, and the curly ones of a word processor: U+2018 to U+201F. */
static int quote_length(const char *at)
{
    if (*at == '"' || *at == '\'') return 1;
    return strncmp(at, "\xE2\x80", 2) == 0 && ((unsigned char)at[2] & 0xF8) == 0x98 ? 3 : 0;
}

static void unquote(const char *typed, char bare[ENTRY_TEXT_SIZE])
{
    char kept[ENTRY_TEXT_SIZE];
    size_t length = 0;
    while (*typed && length < sizeof kept - 1) {
        int quote = quote_length(typed);
        if (!quote) kept[length++] = *typed++;
        typed += quote;
    }
    kept[length] = '\0';
    span_copy(span_trim(span_of(kept)), bare, ENTRY_TEXT_SIZE);
}

void entry_plain_name(const char *typed, char name[ENTRY_TEXT_SIZE])
{
    unquote(typed, name);
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in == '+' && out > name && out[-1] == '_') out--;
        if (!strchr(" \t-_", *in))
            *out++ = (char)tolower((unsigned char)*in);
        else if (out == name || !strchr("_+", out[-1]))
            *out++ = '_';
    }
    *out = '\0';
}

static void write_bindings(const IniEntry *entry, const Settings *settings, char *text)
{
    const Control *slots = settings->bindings[entry->set].of[entry->kind][entry->action];
    char first[CONTROL_NAME_SIZE];
    char second[CONTROL_NAME_SIZE];
    control_name(entry->kind, slots[0], first);
    control_name(entry->kind, slots[1], second);
    snprintf(text, ENTRY_TEXT_SIZE, "%s%s%s", *first ? first : "none", *second ? ", " : "", second);
}

const char *entry_write(const IniEntry *entry, const Settings *settings, char text[ENTRY_TEXT_SIZE])
{
    const SettingSpec *spec = entry->spec;
    if (!spec) {
        write_bindings(entry, settings, text);
        return text;
    }
    int value = setting_clamp(spec, setting_get(settings, spec));
    if (spec->kind != SETTING_NUMBER)
        snprintf(text, ENTRY_TEXT_SIZE, "%s", spec->names[value]);
    else if (value < spec->min)
        entry_plain_name(spec->special_name, text);
    else
        snprintf(text, ENTRY_TEXT_SIZE, "%d", value);
    return text;
}

static bool read_bindings(const IniEntry *entry, Settings *settings, const char *value)
{
    Control slots[BINDING_SLOTS] = {CONTROL_NONE, CONTROL_NONE};
    Span rest = span_of(value);
    for (int slot = 0; slot == 0 || rest.start < rest.end; slot++) {
        if (slot == BINDING_SLOTS) return false;
        Span word = span_before(rest, ",");
        rest.start = word.end < rest.end ? word.end + 1 : rest.end;
        char typed[ENTRY_TEXT_SIZE];
        char name[ENTRY_TEXT_SIZE];
        span_copy(word, typed, sizeof typed);
        entry_plain_name(typed, name);
        slots[slot] = control_from_name(entry->kind, name);
        if (slots[slot] == CONTROL_NONE && strcmp(name, "none") != 0) return false;
    }
    memcpy(settings->bindings[entry->set].of[entry->kind][entry->action], slots, sizeof slots);
    return true;
}

/* A whole number, which may be followed by ".0" and by its own unit. */
static bool read_number(const SettingSpec *spec, const char *typed, int *value)
{
    char bare[ENTRY_TEXT_SIZE];
    unquote(typed, bare);
    if (spec->special_name && words_equal(bare, spec->special_name)) {
        *value = spec->special;
        return true;
    }
    char *end = NULL;
    long long number = strtoll(bare, &end, 10);
    if (end == bare || number != (int)number) return false;
    if (*end == '.' || *end == ',') {
        size_t zeros = strspn(end + 1, "0");
        if (zeros > 2) return false; /* 1.000 is a thousand in much of the world */
        end += 1 + zeros;
    }
    const char *unit = span_trim(span_of(end)).start;
    *value = (int)number;
    return (!*unit || words_equal(unit, spec->unit + strspn(spec->unit, " "))) &&
           setting_clamp(spec, *value) == *value;
}

static bool read_word(const SettingSpec *spec, const char *typed, int *value)
{
    char name[ENTRY_TEXT_SIZE];
    entry_plain_name(typed, name);
    int synonym = words_find(name, SWITCH_WORDS, COUNT_OF(SWITCH_WORDS));
    *value = words_find(synonym < 0 ? name : SWITCH_WORDS[synonym % 2], spec->names, spec->max + 1);
    return *value >= 0;
}

bool entry_read(const IniEntry *entry, Settings *settings, const char *value)
{
    const SettingSpec *spec = entry->spec;
    if (!spec) return read_bindings(entry, settings, value);
    int number = 0;
    if (!(spec->kind == SETTING_NUMBER ? read_number : read_word)(spec, value, &number))
        return false;
    setting_set(settings, spec, number);
    return true;
}

const char *entry_allowed(const IniEntry *entry, char text[ENTRY_TEXT_SIZE])
{
    const SettingSpec *spec = entry->spec;
    if (!spec)
        return entry->kind == KEYBOARD
                   ? "one or two keys such as 'w, left_shift', or none"
                   : "one or two pad controls such as 'south, back+left_bumper', or none";
    if (spec->kind != SETTING_NUMBER)
        return words_list(text, ENTRY_TEXT_SIZE, spec->names, spec->max + 1);
    char special[ENTRY_TEXT_SIZE] = "";
    if (spec->special < spec->min && spec->special_name)
        entry_plain_name(spec->special_name, special);
    snprintf(text, ENTRY_TEXT_SIZE,
             *special ? "a whole number from %d to %d, or %.20s" : "a whole number from %d to %d",
             spec->min, spec->max, special);
    return text;
}

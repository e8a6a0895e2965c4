/* An entry is one key of settings.ini. This lists the entries, and converts their values to and
 * from text. The rows of SETTING_SPECS come first, then the bindings, which have a section for each
 * control set and kind of device. */
#pragma once

#include "store/settings/settings.h"

enum {
    FILE_SECTION_COUNT = SECTION_COUNT + CONTROL_SET_COUNT * DEVICE_KIND_COUNT,
    ENTRY_TEXT_SIZE = 200,
};

typedef struct {
    int section;
    const char *key;
    const SettingSpec *spec; /* or NULL, for the bindings below */
    ControlSet set;
    DeviceKind kind;
    Action action;
} IniEntry;

typedef struct {
    int count;
    IniEntry of[MAX_ENTRIES]; /* a section's entries stand together */
} IniEntries;

void entries_list(IniEntries *entries);

static inline bool entry_is_personal(const IniEntry *entry)
{
    return !entry->spec || setting_is_personal(entry->spec);
}

/* Whether it is a binding whose default depends on the pad's layout. */
static inline bool entry_follows_layout(const IniEntry *entry)
{
    return !entry->spec && entry->set != CONTROLS_CLASSIC && entry->kind == GAMEPAD;
}

/* For a binding: test whether it has that layout's default controls, or set it to them. */
bool entry_is_as_in(const IniEntry *entry, const Settings *settings, PadLayout layout);
void entry_set_as_in(const IniEntry *entry, Settings *settings, PadLayout layout);

const char *entry_section_name(int section);

/* Writes the value, always in a form that entry_read accepts. Returns `text`. */
const char *entry_write(const IniEntry *entry, const Settings *settings,
                        char text[ENTRY_TEXT_SIZE]);

/* Returns false, and changes nothing, if the entry cannot have that value. */
bool entry_read(const IniEntry *entry, Settings *settings, const char *value);

/* Describes the allowed values, such as "off or on". It may use `text` for the result. */
const char *entry_allowed(const IniEntry *entry, char text[ENTRY_TEXT_SIZE]);

/* Normalises a name for comparing: no quotes, lower case, and _ between words. */
void entry_plain_name(const char *typed, char name[ENTRY_TEXT_SIZE]);

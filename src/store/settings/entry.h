/* One key of settings.ini, and its value as text. The entries are the rows of the table, then
 * each action's bindings, which have a section for each control set and kind of device. */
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
} Entry;

typedef struct {
    int count;
    Entry of[MAX_ENTRIES]; /* a section's entries stand together */
} Entries;

void entries_list(Entries *entries);

const char *entry_section_name(int section);

/* Always a value that entry_read accepts. Returns `text`. */
const char *entry_write(const Entry *entry, const Settings *settings, char text[ENTRY_TEXT_SIZE]);

/* Returns false, and changes nothing, if the entry cannot have that value. */
bool entry_read(const Entry *entry, Settings *settings, const char *value);

/* What it can have, such as "off or on". It may use `text` for the answer. */
const char *entry_allowed(const Entry *entry, char text[ENTRY_TEXT_SIZE]);

/* A name as it is compared: out of its quotes, in lower case, and with _ between its words. */
void entry_plain_name(const char *typed, char name[ENTRY_TEXT_SIZE]);

/* What the text of a settings.ini says, and where it says it. */
#pragma once

#include "base/span.h"
#include "store/settings/entry.h"

/* The last line that names an entry. */
typedef struct {
    int number; /* 0 if there is none */
    Span value;
    bool bad;
    bool gives_value; /* this line or an earlier one does, so no default is needed */
} EntryLine;

/* The spans point into the parsed text, which must outlive this. */
typedef struct {
    Span text;
    IniEntries entries;
    Settings settings;
    EntryLine lines[MAX_ENTRIES];
    bool overruled[MAX_ENTRIES];                  /* a binding that lost a control to another */
    const char *section_ends[FILE_SECTION_COUNT]; /* after its last key or heading, or NULL */
    bool is_profile;                              /* so it may have only personal entries */
    bool incomplete;                              /* some line was not understood */
} ParsedIni;

/* The line of the row of SETTING_SPECS that has this key. */
static inline const EntryLine *parsed_line(const ParsedIni *ini, SettingSection section,
                                           const char *key)
{
    return &ini->lines[setting_find(section, key) - SETTING_SPECS];
}

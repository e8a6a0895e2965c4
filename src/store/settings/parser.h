/* Parses the text of a settings.ini. It also records where each value is, so that a save can change
 * it in place. */
#pragma once

#include "base/messages.h"
#include "base/span.h"
#include "store/settings/entry.h"

/* The last line that names an entry. */
typedef struct {
    int number; /* 0 if there is none */
    Span value;
    bool bad;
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

void parser_read(ParsedIni *ini, const char *text, bool is_profile, FileReport *report);

/* What the text of a settings.ini says, and where it says it. */
#pragma once

#include "base/messages.h"
#include "base/span.h"
#include "store/settings/entry.h"

/* The last line that names an entry. */
typedef struct {
    int line; /* 0 if there is none */
    Span value;
    bool bad;
} Mention;

/* Its spans point into the text. */
typedef struct {
    Span text;
    Entries entries;
    Settings settings;
    Mention mentions[MAX_ENTRIES];
    bool overruled[MAX_ENTRIES];                  /* a binding that lost a control to another */
    const char *section_ends[FILE_SECTION_COUNT]; /* after its last key or heading, or NULL */
    bool incomplete;                              /* some line was not understood */
} Reading;

void reading_parse(Reading *reading, const char *text, FileReport *report);

/* A puzzle file as parsed so far, with line numbers for error messages. reader.c fills in a Draft,
 * and draft.c checks it and turns it into Rules. */
#pragma once

#include "well/puzzle/puzzle.h"

typedef enum {
    DRAFT_TITLE,
    DRAFT_IDEA,
    DRAFT_WELL,
    DRAFT_GOAL,
    DRAFT_PIECES,
    DRAFT_KEY_COUNT
} DraftKey;

extern const char *const DRAFT_KEY_NAMES[DRAFT_KEY_COUNT];

typedef struct {
    int line;
    char marks[MAX_SIDE + 1]; /* in lower case, without spaces */
} DraftRow;

typedef struct {
    int line;
    int row_count;
    DraftRow rows[MAX_SIDE];
} DraftLayer;

/* Line numbers start at 1. A line of 0 means that the file has not given that item. */
typedef struct {
    int key_lines[DRAFT_KEY_COUNT];
    Cell well;
    Goal goal;
    Scenario scenario; /* only its pieces, until draft_finish */
    DraftLayer layers[MAX_HEIGHT];
} Draft;

Error draft_finish(Draft *draft, Rules *rules);

#define LINE_ERROR(line, format, ...)                                                              \
    error_new(ERROR_DAMAGED, "line %d: " format, line, __VA_ARGS__)

/* A puzzle's file as read so far: what it says, and on which lines. reader.c fills it in, and
 * draft.c sees whether it makes a puzzle. */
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

/* Lines count from 1, and 0 stands for what the file has not given. */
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

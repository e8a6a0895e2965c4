/* A puzzle's file as read so far: what it says, and on which lines. reader.c fills it in, and
 * draft.c sees whether it makes a puzzle. */
#pragma once

#include "well/puzzle/puzzle.h"

typedef enum { KEY_TITLE, KEY_IDEA, KEY_WELL, KEY_GOAL, KEY_PIECES, KEY_COUNT } Key;

extern const char *const KEY_NAMES[KEY_COUNT];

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
    int key_lines[KEY_COUNT];
    Cell well;
    Goal goal;
    Scenario scenario; /* only its pieces, until draft_finish */
    DraftLayer layers[MAX_HEIGHT];
} Draft;

Error draft_finish(Draft *draft, Rules *rules);

#define MISTAKE(line, format, ...) error_new(ERROR_DAMAGED, "line %d: " format, line, __VA_ARGS__)

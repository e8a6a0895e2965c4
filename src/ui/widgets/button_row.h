/* Prompts in a row that wraps. On a touch screen they are plain buttons. */
#pragma once

#include "ui/widgets/frame.h"

enum { MAX_ROW_BUTTONS = 10 };

/* It starts as {0}, or with an alignment. */
typedef struct {
    Align align;
    int count;
    LabelledActions at[MAX_ROW_BUTTONS];
    Action pressed[MAX_ROW_BUTTONS];
} ButtonRow;

/* One that can be pressed. */
void button_row_add(ButtonRow *row, const char *label, Action action);

/* A prompt for `count` actions. Pressing it sends `pressed`. With ACTION_NONE it is only a
 * reminder, and is hidden on a touch screen. */
void button_row_add_group(ButtonRow *row, LabelledActions actions, Action pressed);

/* The width of all of them on one line. */
float button_row_width(const UiFrame *frame, const ButtonRow *row);

/* From the top of `room`. Returns the height. */
float button_row_draw(UiFrame *frame, const ButtonRow *row, Rect room);

/* Draws rows of any heights in a view that scrolls. Every list is drawn through this. */
#pragma once

#include "ui/widgets/frame.h"

typedef struct {
    int count;
    int focused; /* the row to keep in view, or -1; a tall one says where, in frame->focus */
    float (*draw)(UiFrame *frame, const void *context, int row, Rect room); /* returns its height */
    const void *context;
} Rows;

/* The height of all the rows at that width, or `most` if they are taller. */
float scroller_height(UiFrame *frame, const Rows *rows, float width, float most);

/* It starts from frame->scroll, and leaves there the place that it drew. */
void scroller_draw(UiFrame *frame, const Rows *rows, Rect view);

/* A strip above the well, for a lesson, a puzzle's idea or the coach. */
#pragma once

#include "ui/widgets/frame.h"

enum { MAX_BANNER_BUTTONS = 6 };

typedef struct {
    const char *title, *text;
    const char *note; /* after the title, such as "3 of 9" */
    bool alert;
    int button_count;
    LabelledActions buttons[MAX_BANNER_BUTTONS];
    const char *gestures; /* if not NULL, it stands in place of the buttons */
} Banner;

/* Returns what is left of the area. */
Rect banner_draw(UiFrame *frame, Rect area, const Banner *banner);

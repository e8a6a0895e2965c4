/* A strip above the well, for a lesson, a puzzle's idea or the coach. */
#pragma once

#include "ui/ui.h"

enum { MAX_BANNER_BUTTONS = 6 };

typedef struct {
    const char *title, *text;
    const char *note; /* after the title, such as "3 of 9" */
    bool alert;
    int button_count;
    struct {
        Action first;
        int count;
        const char *label;
    } buttons[MAX_BANNER_BUTTONS];
} Banner;

void banner_add(Banner *banner, Action first, int count, const char *label);

/* Returns what is left of the area. */
Rect banner_draw(Ui *ui, Rect area, const Banner *banner);

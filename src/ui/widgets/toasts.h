/* Short messages in a corner of the window, which go away by themselves. */
#pragma once

#include "ui/widgets/layout.h"

enum { MAX_TOASTS = 3, TOAST_SIZE = 600 };

typedef struct {
    int count;
    struct {
        char text[TOAST_SIZE];
        bool problem;
        float seconds_left;
    } at[MAX_TOASTS];
} Toasts;

/* Repeating a text restarts its timer. If there is no room, the oldest toast goes. */
void toasts_add(Toasts *toasts, bool problem, const char *text);
void toasts_update(Toasts *toasts, float seconds);
void toasts_draw(const Toasts *toasts, const Layout *layout, bool at_top);

/* What each pointer has taken hold of: a button, a slider or a list. All of them are pressed and
 * dragged through this. */
#pragma once

#include "ui/widgets/menu.h"

typedef enum { GRAB_NOTHING, GRAB_PRESS, GRAB_SLIDER, GRAB_LIST, GRAB_SCROLL_BAR } GrabKind;

typedef struct {
    GrabKind kind;
    Hotspot spot;
    bool in_list; /* so a drag up or down scrolls instead */
    int64_t time; /* of its last move */
    float speed;  /* of the list, in pixels a second */
} Grab;

/* It starts zeroed. Zero it again when the screen changes. */
typedef struct {
    Grab of[POINTER_COUNT];
    int64_t no_drop_until;
} Grabs;

/* Takes ACTION_GRAB, ACTION_PULL or ACTION_RELEASE, and may move the cursor. Returns the intent
 * that it amounts to, whose action may be ACTION_NONE. */
Intent grabs_take(Grabs *grabs, const UiFrame *frame, Cursor *cursor, const Intent *intent);

/* The focus follows a pointer. */
void grabs_focus(Cursor *cursor, const Hotspot *spot);

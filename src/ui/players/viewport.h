/* Where in the window a well is drawn. When a menu or a banner moves it, it glides there. */
#pragma once

#include "view/camera/projection.h"

/* It starts zeroed. */
typedef struct {
    Rect shown, goal;
    Rect window; /* that those are in */
} Viewport;

/* Where to draw, given where the layout wants it. It follows a resized window at once. */
Rect viewport_to_draw(const Viewport *viewport, Rect wanted, Rect window);

/* Call after drawing, with the same arguments. */
void viewport_keep(Viewport *viewport, Rect wanted, Rect window);

void viewport_pass_time(Viewport *viewport, float seconds, bool reduced_motion);
bool viewport_at_rest(const Viewport *viewport);

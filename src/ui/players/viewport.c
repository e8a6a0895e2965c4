#include "ui/players/viewport.h"

static const float GLIDE_RATE = 18; /* e-folds a second */

static float distance(Rect a, Rect b)
{
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.w - b.w) + fabsf(a.h - b.h);
}

Rect viewport_to_draw(const Viewport *viewport, Rect wanted, Rect window)
{
    return distance(viewport->window, window) == 0 ? viewport->shown : wanted;
}

void viewport_keep(Viewport *viewport, Rect wanted, Rect window)
{
    *viewport = (Viewport){viewport_to_draw(viewport, wanted, window), wanted, window};
}

void viewport_pass_time(Viewport *viewport, float seconds, bool reduced_motion)
{
    Rect from = viewport->shown;
    Rect to = viewport->goal;
    float share = 1 - expf(-GLIDE_RATE * seconds);
    viewport->shown = (Rect){glm_lerp(from.x, to.x, share), glm_lerp(from.y, to.y, share),
                             glm_lerp(from.w, to.w, share), glm_lerp(from.h, to.h, share)};
    if (reduced_motion || distance(viewport->shown, to) < 1.5F) viewport->shown = to;
}

bool viewport_at_rest(const Viewport *viewport)
{
    return distance(viewport->shown, viewport->goal) == 0;
}

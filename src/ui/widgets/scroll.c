#include "ui/widgets/scroll.h"

#include <math.h>

static const float FLING_SECONDS = 0.3F; /* in which a fling slows by an e-fold */

static bool has_more(const Scroll *scroll, float way)
{
    return way < 0 ? scroll->more_above : scroll->more_below;
}

bool scroll_step(Scroll *scroll, int way)
{
    if (!has_more(scroll, (float)way)) return false;
    scroll->offset += (float)way * scroll->view_height / 2;
    scroll->free = true;
    return true;
}

void scroll_pass_time(Scroll *scroll, float seconds)
{
    if (!has_more(scroll, scroll->speed) || fabsf(scroll->speed) < 0.1F * scroll->view_height)
        scroll->speed = 0;
    float kept = expf(-seconds / FLING_SECONDS);
    scroll->offset += scroll->speed * FLING_SECONDS * (1 - kept);
    scroll->speed *= kept;
}

#include "platform/os/motion_wish.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(bool, page_reduces_motion, (void), {
    if (!Module.motionQuery) Module.motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
    return Module.motionQuery.matches;
})
/* clang-format on */

bool motion_wish_is_reduced(void)
{
    return page_reduces_motion();
}

void motion_wish_refresh(void)
{
}

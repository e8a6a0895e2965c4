#include "view/well/look.h"

const WellLook WELL_LOOKS[WELL_KIND_COUNT] = {
    [WELL_DEEP] = {.framing = FRAMING_DEEP_WELL,
                   .first_view = VIEW_THREE_QUARTER,
                   .motion_speed = 1,
                   .piece_glow = 135,
                   .depth_aids = true,
                   .lock_timer = true},

    /* 2D players expect the piece to snap. They look at the cubes' fronts, which must not be dull.
     * A flat well hides nothing, so most aids would only be clutter. */
    [WELL_FLAT] = {.framing = FRAMING_FLAT_WELL,
                   .first_view = VIEW_SIDE,
                   .motion_speed = 2,
                   .stack_glow = 0.5F,
                   .piece_glow = 230,
                   .coloured_ghost = true},
};

#include "view/well/look.h"

const WellLook WELL_LOOKS[WELL_KIND_COUNT] = {
    [WELL_DEEP] = {.subject = SUBJECT_DEEP_WELL,
                   .first_view = VIEW_CLOSE,
                   .motion_speed = 1,
                   .piece_glow = 100,
                   .depth_aids = true,
                   .timer = true},

    /* 2D players expect the piece to snap. They look at the cubes' fronts, which must not be dull.
     * A flat well hides nothing, so most aids would only be clutter. */
    [WELL_FLAT] = {.subject = SUBJECT_FLAT_WELL,
                   .first_view = VIEW_SIDE,
                   .motion_speed = 2,
                   .stack_glow = 0.55F,
                   .piece_glow = 190,
                   .coloured_ghost = true},
};

#include "view/well/look.h"

#define DEEP                                                                                       \
    .subject = SUBJECT_DEEP_WELL, .first_view = VIEW_CLOSE, .motion_speed = 1, .piece_glow = 100,  \
    .depth_aids = true, .timer = true

/* 2D players expect the piece to snap. They look at the cubes' fronts, which must not be dull. A
 * flat well hides nothing, so most aids would only be clutter. */
#define FLAT                                                                                       \
    .subject = SUBJECT_FLAT_WELL, .first_view = VIEW_SIDE, .motion_speed = 2, .stack_glow = 0.55F, \
    .piece_glow = 190, .coloured_ghost = true

#define PUZZLE .keeps_floor = true, .hides_danger = true, .hides_points = true

const WellLook WELL_LOOKS[WELL_KIND_COUNT] = {[WELL_DEEP] = {DEEP}, [WELL_FLAT] = {FLAT}};

const WellLook *well_look(const Rules *rules)
{
    static const WellLook PUZZLES[WELL_KIND_COUNT] = {
        [WELL_DEEP] = {DEEP, PUZZLE}, [WELL_FLAT] = {FLAT, PUZZLE}};
    static const WellLook SHARED = {SUBJECT_SHARED_WELL, VIEW_CLOSE,        .motion_speed = 1,
                                    .stack_glow = 0.12F, .piece_glow = 130, .depth_aids = true,
                                    .shared = true};
    if (rules_share_well(rules)) return &SHARED;
    return &(rules_are_puzzle(rules) ? PUZZLES : WELL_LOOKS)[rules_well_kind(rules)];
}

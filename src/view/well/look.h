/* How each kind of well is shown. All that the view does differently for the 2D game, a puzzle or a
 * shared well is here. */
#pragma once

#include "view/camera/camera.h"
#include "well/rules.h"

typedef struct {
    CameraSubject subject;
    ViewKind first_view;
    float motion_speed; /* of the drawn piece, as it follows the real one */
    float stack_glow;   /* the least that a settled cube has, from 0 to 1 */
    uint8_t piece_glow;
    bool depth_aids;     /* if false, the only aids are the ghost, the controls and the patterns */
    bool timer;          /* a badge at the landing shows the time to land, and to lock */
    bool coloured_ghost; /* its frames have the piece's colour, and are not white */
    bool keeps_floor;    /* the close view never leaves the floor out */
    bool shared; /* pieces have their players' colours, and are drawn where they truly are */
    bool hides_danger, hides_points;
} WellLook;

/* By the kind of well, for a game that is not a puzzle. */
extern const WellLook WELL_LOOKS[WELL_KIND_COUNT];

const WellLook *well_look(const Rules *rules);

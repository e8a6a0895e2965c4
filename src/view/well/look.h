/* How each kind of well is shown. All that the view does differently for the 2D game is here. */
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
} WellLook;

extern const WellLook WELL_LOOKS[WELL_KIND_COUNT];

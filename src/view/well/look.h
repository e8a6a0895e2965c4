/* How each kind of well is shown. All that the view does differently for the 2D game is here. */
#pragma once

#include "view/camera.h"
#include "well/rules.h"

typedef struct {
    CameraSubject subject;
    ViewKind first_view;
    float motion_speed; /* of the drawn piece, as it follows the real one */
    float stack_glow;   /* the least that a settled cube has, from 0 to 1 */
    uint8_t piece_glow;
    bool depth_aids;     /* if false, the only aids are the ghost, the controls and the patterns */
    bool lock_timer;     /* a ring on the piece shows the lock delay */
    bool coloured_ghost; /* in the piece's colour instead of its layers' */
} WellLook;

extern const WellLook WELL_LOOKS[WELL_KIND_COUNT];

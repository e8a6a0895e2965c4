/* Where a player is pointing in their well. It starts zeroed. */
#pragma once

#include "view/camera/projection.h"

typedef struct {
    bool has_piece;   /* the pointer steers it, until a key or a pad takes it back */
    float travel;     /* of the mouse over the well without the piece, in points */
    int64_t moved_at; /* when that last grew */
    bool on_well;
    Cell cell;       /* the empty cell that is pointed at */
    Cell offset;     /* from its middle, in AIM_PARTS */
    Point place;     /* on the screen, when that was picked */
    int64_t since;   /* when it came to that cell */
    bool has_rested; /* on `rested`, to which the piece returns when the pointer leaves the well */
    Cell rested;
    Cell rested_offset;
    bool fitted; /* the piece stays where Fit put it, until the pointer rests somewhere else */
    bool under_overhang;
    int64_t tuck_at; /* when the pointer will have rested there for long enough, or 0 */
    int64_t no_drop_until;
    bool walking; /* the climber is on its way to `walk_to` */
    Cell walk_to;
} PointerAim;

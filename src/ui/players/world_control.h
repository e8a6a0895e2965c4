/* The window's one world, which follows whichever match is in sight. */
#pragma once

#include "ui/players/match_view.h"
#include "view/worlds/world_view.h"

typedef struct {
    WorldView *view;
    bool forced;       /* the chosen world is shown even in the Journey */
    WorldId heard;     /* the high-contrast theme hides it, but keeps its music */
    int64_t now, tick; /* of the last update */
} WorldControl;

/* The Journey counts its worlds from 0. */
static inline WorldId world_id_in_journey(int world)
{
    return (WorldId)(WORLD_MEADOW + world);
}

WorldControl world_control_new(void);
void world_control_free(WorldControl *control);

/* The match's world, its landmark as far as the match has built it, and its mood. */
WorldWish world_wish_for(const MatchView *view);

/* Once a frame. */
void world_control_update(WorldControl *control, const MatchView *view, WorldWish wish);

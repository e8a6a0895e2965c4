/* Where each part of the HUD goes, in a wide, tall or half window. */
#pragma once

#include "ui/hud/hud.h"

/* In units. */
enum { CAPTION = 24, GAP = 20 };

/* In a wide window the first four share the left column. */
typedef struct {
    Rect viewport, gauge, right;
    Rect left[4];
    Rect *hold, *stats, *legend, *turn_guide;

    /* For a player with a mouse or a finger. */
    Rect lies, spins, buttons, drop;
    int lie_columns, button_columns;
    bool no_maps;
} HudPlaces;

void hud_place_parts(const Hud *hud, Rect area, HudPlaces *places);

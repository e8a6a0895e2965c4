/* Where each part of the HUD goes: in two columns, in one, or in bands above and below the well. */
#pragma once

#include "ui/hud/parts.h"

/* The rooms of the goal, the maps and the guides may overlap: the goal has the first claim. */
typedef struct {
    Rect viewport, name, messages;
    Rect hold, next, goal, maps, guides;
    Rect corner; /* for the compass */

    /* For a player with a mouse or a finger. */
    Tray tray;
    Rect buttons, drop;
} HudPlaces;

/* For HUD_SEAT: only the viewport, and the card's room as `goal`. */
HudPlaces hud_place_seat(const Hud *hud, Rect area);

/* It also draws the banner, whose size the rest depends on. */
HudPlaces hud_place_parts(const Hud *hud, Rect area);

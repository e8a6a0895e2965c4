/* What a pad's buttons are called, and which of them confirms in a menu. */
#pragma once

#include "input/action.h"
#include "input/control.h"

typedef enum {
    GLYPHS_AUTO,
    GLYPHS_XBOX,
    GLYPHS_PLAYSTATION,
    GLYPHS_NINTENDO,
    GLYPHS_STEAM_DECK,
    GLYPHS_COUNT, /* the setting's values end here; only auto chooses the rest */
    GLYPHS_XBOX_ONE = GLYPHS_COUNT,
    GLYPHS_DUALSENSE,
} Glyphs;

typedef enum { CONFIRM_AUTO, CONFIRM_SOUTH, CONFIRM_EAST, CONFIRM_COUNT } ConfirmButton;

/* For that pad under the `glyphs` setting. Never GLYPHS_AUTO. */
Glyphs glyphs_of(int setting, const PadInfo *pad);

/* What is printed on a button or a trigger. NULL for the d-pad, a stick's direction and
 * PlayStation's four shapes. */
const char *glyphs_label(Glyphs glyphs, Control control);

/* Whether east confirms and south goes back, under the `confirm` setting. */
bool glyphs_east_confirms(int setting, Glyphs glyphs);

/* Swaps ACTION_MENU_ACCEPT and ACTION_MENU_BACK. Any other action is unchanged. */
Action glyphs_swap_confirm(Action action);

/* Every colour on the screen. */
#pragma once

#include "view/colour.h"
#include "view/view_options.h"
#include "well/paint_grid.h"
#include "well/rules.h"

enum { PALETTE_SIZE = 8 };

/* The opacity of the piece's outline, which is drawn in `sky_top`. */
#define OUTLINE_OPACITY 0.85F

typedef struct {
    Colour sky_top, sky_bottom, halo;
    Colour plinth, floor, wall, grid;
    /* Both palettes alternate dark and light, so that hue is not the only clue. */
    Colour layers[PALETTE_SIZE]; /* deep, so that any piece stands out from them */
    Colour
        paints[PALETTE_SIZE]; /* bright, for where there are no layers: Classic, Corners, emblems */
    Colour piece;             /* the ghost's edges, and other marks of where the piece goes */
    Colour accent, hint, target;
    Colour warning; /* the only red, and only for threats */
    Colour text, text_dim, panel;
} Theme;

extern const Theme THEMES[THEME_COUNT];

static inline Colour theme_layer(const Theme *theme, int y)
{
    return theme->layers[y % PALETTE_SIZE];
}

/* A settled cube's index in the palette: by its layer or, if the rules say so, by its piece. */
int theme_cube_index(const Rules *rules, const PaintGrid *paint, Cell cell);

/* The palette that it is an index into. */
const Colour *theme_cube_palette(const Theme *theme, const Rules *rules);

/* The colour of a falling piece or a miniature. Each shape has its own. */
Colour theme_piece(const Theme *theme, Shape shape);

/* None is red, which is kept for threats, and dark text can be read on each. */
Colour player_colour(int index);

/* What marks a seat's cubes in a shared well, so that colour is not the only clue. */
uint8_t seat_pattern(int seat);

/* Of a card between text and scenery. */
static inline Colour theme_card(const Theme *theme)
{
    return colour_mix(theme->panel, theme->sky_top, 0.45F);
}

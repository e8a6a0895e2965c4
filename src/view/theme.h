/* Every colour on the screen. */
#pragma once

#include "view/colour.h"
#include "view/view_options.h"
#include "well/paint_grid.h"
#include "well/rules.h"

enum { PALETTE_SIZE = 8 };

typedef struct {
    Colour sky_top, sky_bottom, halo;
    Colour plinth, floor, wall, grid;
    Colour layers[PALETTE_SIZE]; /* dark and light by turns, so that hue is never the only clue */
    Colour piece, accent, hint, warning, target;
    Colour text, text_dim, panel;
} Theme;

extern const Theme THEMES[THEME_COUNT];

static inline Colour theme_layer(const Theme *theme, int y)
{
    return theme->layers[y % PALETTE_SIZE];
}

/* Where in the palette a settled cube's colour is: by its layer or, if the rules say so, its piece.
 */
int theme_cube_index(const Rules *rules, const PaintGrid *paint, Cell cell);

/* A falling piece's, or a miniature's. Only the flat game's pieces have colours of their own. */
Colour theme_piece(const Theme *theme, Shape shape);

/* Every colour on the screen. */
#ifndef WELLFALL_VIEW_THEME_H
#define WELLFALL_VIEW_THEME_H

#include "core/rules.h"
#include "view/colour.h"
#include "view/view_options.h"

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

/* Where in the palette an upright piece's colour is. */
int theme_shape_index(Shape shape);

/* A falling piece's, or a miniature's: its own colour if the rules keep that in the stack. */
Colour theme_piece(const Theme *theme, const Rules *rules, Shape shape);

#endif

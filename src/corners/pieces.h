/* The 21 pieces, which are the catalogue's flat shapes, and their 91 forms (distinct
 * orientations). */
#pragma once

#include "well/shape.h"

enum { CORNERS_PIECES = 21, CORNERS_FORMS = 91 };

/* Bit n stands for Shape n. The catalogue lists small shapes first. */
typedef uint64_t ShapeSet;

static inline ShapeSet shape_set_of(Shape shape)
{
    return (ShapeSet)1 << shape;
}

/* Safe for any number, even SHAPE_NONE. */
static inline bool shape_set_has(ShapeSet set, Shape shape)
{
    return shape >= 0 && shape < SHAPE_COUNT && (set & shape_set_of(shape));
}

/* The member after (+1) or before (-1) a shape, wrapping round; SHAPE_NONE if the set is empty. */
Shape shape_set_next(ShapeSet set, Shape from, int direction);

/* All 21. */
ShapeSet corners_pieces(void);

/* A piece turned or flipped, with its box starting at the origin. */
typedef struct {
    Shape shape;
    Cells cells;
} CornersForm;

/* The table of all forms. Building it takes some microseconds, so a search keeps one. */
typedef struct {
    CornersForm forms[CORNERS_FORMS];
} CornersAtlas;

void corners_atlas_init(CornersAtlas *atlas);

/* The same cells, with their box starting at the origin. */
Cells corners_at_origin(const Cells *cells);

/* The piece that covers these cells, or SHAPE_NONE. */
Shape corners_shape_of(const Cells *cells);

/* The catalogue of shapes. Mirror images count as different shapes. */
#pragma once

#include "well/cell.h"

enum {
    SHAPE_NONE = -1,
    SHAPE_COUNT = 41, /* the polycubes, which turn about every axis, come first */

    /* The `classic` pieces stand in the x-y plane, and turn only about z. */
    SHAPE_UPRIGHT_I = SHAPE_COUNT,
    SHAPE_UPRIGHT_O,
    SHAPE_UPRIGHT_T,
    SHAPE_UPRIGHT_S,
    SHAPE_UPRIGHT_Z,
    SHAPE_UPRIGHT_J,
    SHAPE_UPRIGHT_L,
    CATALOGUE_SIZE,
};

/* An index into the catalogue. Replays store it, so shapes are only ever appended. */
typedef int Shape;

static inline bool shape_is_upright(Shape shape)
{
    return shape >= SHAPE_COUNT;
}

/* No two shapes of one set have the same name. */
const char *shape_name(Shape shape);

/* The cells as the shape spawns, with its box at the origin. Polycubes lie as flat as they can. */
const Cells *shape_cells(Shape shape);

/* The point that the shape turns about, in doubled coordinates: all even for the centre of a
 * cell, all odd for a corner. An upright shape turns about a line, so its z is 0. */
Cell shape_pivot(Shape shape);

int shape_longest_extent(Shape shape);

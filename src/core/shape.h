/* The catalogue of polycubes, and the piece sets drawn from it. Mirror images are distinct. */
#ifndef WELLFALL_CORE_SHAPE_H
#define WELLFALL_CORE_SHAPE_H

#include "core/cell.h"

enum { SHAPE_COUNT = 41, SHAPE_NONE = -1 };

/* An index into the catalogue. Replays store it, so shapes are only ever appended. */
typedef int Shape;

typedef enum { SET_TETRA, SET_FLAT, SET_BASIC, SET_EXTENDED, SET_COUNT } PieceSet;

/* Indexed by PieceSet. */
extern const char *const PIECE_SET_NAMES[SET_COUNT];

const char *shape_name(Shape shape);

/* The shape as it appears: lying as flat as it can, with its box starting at the origin. */
const Cells *shape_cells(Shape shape);

/* The point that the shape turns about, in doubled coordinates: all even for the centre of a
 * cell, all odd for a corner. */
Cell shape_pivot(Shape shape);

int shape_longest_extent(Shape shape);
bool shape_in_set(Shape shape, PieceSet set);

#endif

/* Piece sets: which shapes a game deals. To add one, append it to PieceSet and give it a name and
 * a row in piece_set.c. Include a piece at most 3 cells long, so that the set suits every well. */
#pragma once

#include "well/shape.h"

/* Replays store these numbers, so only append. The order has no other meaning. */
typedef enum { SET_TETRA, SET_FLAT, SET_BASIC, SET_EXTENDED, SET_CLASSIC, SET_COUNT } PieceSet;

typedef struct {
    int min_cubes, max_cubes;
    const char *only[CATALOGUE_SIZE]; /* if any shapes are named here, the set has no others */
    bool upright;                     /* 2D shapes for a flat well, instead of polycubes */
} PieceSetInfo;

extern const char *const PIECE_SET_NAMES[SET_COUNT];
extern const PieceSetInfo PIECE_SETS[SET_COUNT];

bool shape_in_set(Shape shape, PieceSet set);

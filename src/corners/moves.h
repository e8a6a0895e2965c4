/* Move generation. Each set of cells is found once, however many orientations cover it. */
#pragma once

#include "corners/board.h"

/* The number of ways to lay a piece on the empty board, which bounds the moves in any position. */
enum { CORNERS_PLACEMENTS = 13729 };

/* A move in three bytes: an index into the atlas, and the low corner of the form's box. */
typedef struct {
    uint8_t form, x, z;
} CornersPlacement;

typedef struct {
    int count;
    CornersPlacement at[CORNERS_PLACEMENTS];
} CornersMoves;

void corners_moves(const CornersAtlas *atlas, const CornersBoard *board, CornersSide side,
                   CornersMoves *moves);

CornersMove corners_move_of(const CornersAtlas *atlas, CornersSide side, CornersPlacement at);

/* The side's unplayed pieces that fit somewhere. With none, it has no move. */
ShapeSet corners_fitting(const CornersBoard *board, CornersSide side);

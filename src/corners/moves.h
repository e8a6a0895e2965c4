/* Finding every legal move. Each set of cells is found once, however many turns lead to it. */
#pragma once

#include "corners/board.h"

/* The ways to put one piece on the empty board, and so a bound on any position's moves. */
enum { CORNERS_PLACEMENTS = 13729 };

/* A move in three bytes: a form of the atlas, and where its box starts. */
typedef struct {
    uint8_t form, x, z;
} CornersPlacement;

typedef struct {
    int count;
    CornersPlacement at[CORNERS_PLACEMENTS];
} CornersMoves;

/* For each form, the cells where its box may start. */
void corners_legal_origins(const CornersAtlas *atlas, const CornersBoard *board, CornersSide side,
                           Area origins[CORNERS_FORMS]);

void corners_moves(const CornersAtlas *atlas, const CornersBoard *board, CornersSide side,
                   CornersMoves *moves);

CornersMove corners_move_of(const CornersAtlas *atlas, CornersSide side, CornersPlacement at);

/* The side's unplayed pieces that fit somewhere. With none, it has no move. */
ShapeSet corners_fitting(const CornersBoard *board, CornersSide side);

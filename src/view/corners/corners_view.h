/* The picture of a game of Corners: the board, with each side's tray of pieces beside it. */
#pragma once

#include "corners/game.h"
#include "view/well/well_view.h"

enum { TRAY_WIDTH = 6, TRAY_GAP = 1 };

/* What the camera frames. */
#define CORNERS_VIEW_SIZE ((Cell){CORNERS_SIZE + 2 * (TRAY_WIDTH + TRAY_GAP), 1, CORNERS_SIZE})

/* The stage gives the camera, the options, the hint, the motion of the piece in hand, and in its
 * lock effect the piece that was laid last. */
Projection corners_view_draw(const WellView *view, const CornersGame *game, DrawLists *lists,
                             Rect viewport);

Colour corners_view_side_colour(const Theme *theme, CornersSide side);

/* The cell of the board's plane under a point of the screen. It may be off the board. */
Cell corners_view_cell_at(const Projection *projection, float x, float y);

/* The piece whose place in that side's tray is there, or SHAPE_NONE. */
Shape corners_view_tray_at(const Projection *projection, CornersSide side, float x, float y);

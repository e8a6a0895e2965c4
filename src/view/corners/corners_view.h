/* Draws a game of Corners: the board, with each side's tray of pieces beside it. */
#pragma once

#include "corners/game.h"
#include "view/well/well_view.h"

/* Makes a view whose camera frames the board and both trays. */
void corners_view_init(WellView *view, const ViewOptions *options);

/* The view supplies the camera, the options, the hint and the held piece's motion. Its lock effect
 * times the fall of the last piece placed. */
Projection corners_view_draw(const WellView *view, const CornersGame *game, DrawLists *lists,
                             Rect viewport);

Colour corners_view_side_colour(const Theme *theme, CornersSide side);

/* The cell of the board's plane under a point of the screen. It may be off the board. */
Cell corners_view_cell_at(const Projection *projection, float x, float y);

/* The piece whose slot in that side's tray is under a point of the screen, or SHAPE_NONE. */
Shape corners_view_tray_at(const Projection *projection, CornersSide side, float x, float y);

/* The picture of a game of Corners: the board, with each side's tray of pieces beside it. */
#ifndef WELLFALL_VIEW_TABLE_H
#define WELLFALL_VIEW_TABLE_H

#include "corners/game.h"
#include "view/stage.h"

enum { TRAY_WIDTH = 6, TRAY_GAP = 1 };

/* What the camera frames. */
#define TABLE_SIZE ((Cell){CORNERS_SIZE + 2 * (TRAY_WIDTH + TRAY_GAP), 1, CORNERS_SIZE})

/* The stage gives the camera, the options, the hint, the motion of the piece in hand, and in its
 * lock effect the piece that was laid last. */
Lens table_draw(const Stage *stage, const CornersGame *game, Scene *scene, Rect viewport);

Colour table_side_colour(const Theme *theme, CornersSide side);

/* The cell of the board's plane under a point of the screen. It may be off the board. */
Cell table_cell_at(const Lens *lens, float x, float y);

/* The piece whose place in that side's tray is there, or SHAPE_NONE. */
Shape table_tray_at(const Lens *lens, CornersSide side, float x, float y);

#endif

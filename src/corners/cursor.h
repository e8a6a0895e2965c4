/* The piece in hand. It lies flat, at y = 0, and always wholly over the board; how high it is
 * drawn is the screen's affair. People and the computer steer it by the same commands. */
#pragma once

#include "corners/board.h"
#include "well/piece.h"

typedef enum {
    CORNERS_PICK,  /* take `shape` in hand, where the last piece was */
    CORNERS_STEP,  /* `step` is a move, or a turn about y */
    CORNERS_FLIP,  /* `step` is a turn about x or z, and is made twice */
    CORNERS_PLACE, /* lay the piece where it is */
} CornersVerb;

typedef struct {
    CornersVerb verb;
    Shape shape;
    Command step;
} CornersCommand;

/* The command for one of the well's moves or turns. A tip, about x or z, is a flip. */
CornersCommand corners_command(Command move_or_turn);

/* The piece as near to that cell as it can lie. */
Piece corners_cursor_at(Shape shape, Cell cell);

/* The cell under its pivot. */
Cell corners_cursor_cell(const Piece *cursor);

/* Any command but CORNERS_PLACE. A turn or flip is pushed back over the board; a move off it
 * returns false and changes nothing. */
bool corners_cursor_apply(Piece *cursor, CornersCommand command);

/* The next command that leads to a move: a pick, flips and turns, steps, and at last
 * CORNERS_PLACE. It keeps no plan, so it may be asked again after any other command. */
CornersCommand corners_cursor_toward(const Piece *cursor, const CornersMove *move);

/* For the mouse: the next step that brings the pivot nearer to a cell, which may be off the board.
 * Returns false when it can get no nearer. */
bool corners_cursor_toward_cell(const Piece *cursor, Cell cell, CornersCommand *command);

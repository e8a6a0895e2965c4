/* The cursor: the piece that the side to move is holding. It lies flat at y = 0 and always wholly
 * over the board; the view decides how high to draw it. People and the computer steer it with the
 * same commands. */
#pragma once

#include "corners/board.h"
#include "well/piece.h"

typedef enum {
    CORNERS_PICK,  /* pick up `shape`, at the cursor's position */
    CORNERS_STEP,  /* `step` is a move, or a turn about y */
    CORNERS_FLIP,  /* `step` is a turn about x or z, and is made twice */
    CORNERS_PLACE, /* lay the piece where it is */
} CornersVerb;

typedef struct {
    CornersVerb verb;
    Shape shape;
    Command step;
} CornersCommand;

/* Converts one of the well's moves or turns. A turn about x or z becomes a flip. */
CornersCommand corners_command(Command move_or_turn);

/* A cursor as near to that cell as the board allows. */
Piece corners_cursor_at(Shape shape, Cell cell);

/* Applies any command but CORNERS_PLACE. After a turn or a flip the piece is pushed back over the
 * board. A move off the board returns false and changes nothing. */
bool corners_cursor_apply(Piece *cursor, CornersCommand command);

/* The next command toward making a move: a pick, then flips and turns, then steps, and finally
 * CORNERS_PLACE. It keeps no state, so other commands may come in between. */
CornersCommand corners_cursor_toward(const Piece *cursor, const CornersMove *move);

/* For the mouse: the next step that brings the pivot nearer to a cell, which may be off the board.
 * Returns false when it can get no nearer. */
bool corners_cursor_toward_cell(const Piece *cursor, Cell cell, CornersCommand *command);

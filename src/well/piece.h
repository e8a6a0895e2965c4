/* The falling piece: a shape with a pivot and a rotation matrix, and how it moves and turns. Timing
 * is in game_piece.c. */
#pragma once

#include "well/command.h"
#include "well/grid.h"
#include "well/orientation.h"
#include "well/shape.h"

typedef struct {
    Cell pivot; /* in doubled coordinates, where the centre of cell c is 2c */
    Orientation orientation;
} Pose;

typedef struct {
    Shape shape;
    Cells arms; /* from the pivot to each cube's centre: doubled, and in the piece's own frame */
    Pose pose;
} Piece;

enum { KICK_COUNT = 8, NO_KICK = -1 };

/* The piece as it appears: centred over a well of that size, with its lowest cubes at the rim. */
Piece piece_spawn(Shape shape, Cell well);

/* The same in a shared well: over that seat's quarter of it. */
Piece piece_spawn_for_seat(Shape shape, Cell well, int seat);

Cells piece_cells(const Piece *piece);

/* Where a hard drop would leave it. */
Cells piece_ghost(const Piece *piece, const Grid *grid);

bool piece_grounded(const Piece *piece, const Grid *grid);

/* Moves the piece by whole cells, without checking that it fits. */
void piece_shift(Piece *piece, Cell offset);

/* Lowers the piece until it rests, and returns by how many cells. */
int piece_sink(Piece *piece, const Grid *grid);

/* Raises the piece until it fits. Returns false if there is no room for it in the grid. */
bool piece_lift_clear(Piece *piece, const Grid *grid);

/* The layer of its lowest cubes. */
int piece_layer(const Piece *piece);

/* Applies a move, a turn with its kicks, or COMMAND_DOWN. Returns false, and changes nothing, if
 * the step is blocked. */
bool piece_step(Piece *piece, const Grid *grid, Command command);

/* Like piece_step for a turn, but returns the index of the kick used, or NO_KICK if blocked. */
int piece_turn(Piece *piece, const Grid *grid, Command turn);

/* Writes the wall kicks for a turn: the offsets to try, in order. Returns how many, or 0 if the
 * piece cannot turn about that axis. A polycube's kicks apply after it has been pushed clear of the
 * walls and floor. An upright piece uses those of srs.h, with no push. */
int piece_kicks(const Piece *piece, Command turn, Cell kicks[KICK_COUNT]);

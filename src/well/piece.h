/* A polycube somewhere in the well, and the geometry of moving it. Nothing here knows of time. */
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

Cells piece_cells(const Piece *piece);

/* Where a hard drop would leave it. */
Cells piece_ghost(const Piece *piece, const Grid *grid);

bool piece_grounded(const Piece *piece, const Grid *grid);

/* Moves it by whole cells without asking whether it fits. */
void piece_shift(Piece *piece, Cell offset);

/* The move function: a move, a turn with its kicks, or COMMAND_DOWN. A refused step returns
 * false and changes nothing. */
bool piece_step(Piece *piece, const Grid *grid, Command command);

/* The turn of piece_step. Returns which of its kicks it took, from 0, or NO_KICK if refused. */
int piece_turn(Piece *piece, const Grid *grid, Cell axis);

/* The offsets that a polycube's turn into this orientation tries, in order, once clear of walls
 * and floor. An upright piece has those of srs.h. */
int piece_kicks(const Piece *piece, Cell axis, Cell kicks[KICK_COUNT]);

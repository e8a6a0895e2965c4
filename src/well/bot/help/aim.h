/* Shortest paths to where a player points. They choose nothing for the player, so they are no
 * assist.
 *
 * A piece's *lie* is its cells wherever they stand. Each path leaves out its drop, and none locks
 * the piece. The game must have a piece. */
#pragma once

#include "well/bot/search/placements.h"

enum { MAX_LIES = 6, MAX_SPINS = 3 };

bool aim_same_lie(const Cells *a, const Cells *b);

/* Whether some spin, about y, makes one the other. */
bool aim_same_but_for_spin(const Cells *a, const Cells *b);

/* The cells of the piece in another orientation. */
Cells aim_cells(const Piece *piece, const Orientation *orientation);

/* The piece's distinct ways to lie, whatever its spin, in an order that turning it never changes.
 * An upright piece has its turns about z. Returns how many. */
int aim_lies(const Piece *piece, Orientation lies[MAX_LIES]);

/* The other distinct spins of the way that it lies now. Returns how many. */
int aim_spins(const Piece *piece, Orientation spins[MAX_SPINS]);

bool aim_covers(const Cells *cells, Cell column);

enum { AIM_PARTS = 20 }; /* of a cell */

/* Takes the piece over a column, by moves alone, with its middle as near as it can be to the spot
 * that is `offset` parts from the column's centre. A landing that covers no gap draws it from
 * further off, but each landing keeps a spot of its own. Returns false if it cannot cover the
 * column, and then goes near. */
bool aim_at_column(const Game *game, Cell column, Cell offset, Path *path);

/* Turns the piece to lie so, as near as it can to where it is. Returns false if it has no room. */
bool aim_turn(const Game *game, const Orientation *orientation, Path *path);

/* Tucks the piece into a cell, lying as it does if it can. Returns false if there is no way. */
bool aim_tuck(const Game *game, Cell cell, Path *path);

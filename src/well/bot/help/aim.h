/* Shortest paths to where the player points with a mouse or a finger. The player chooses the place,
 * so this does not count as an assist.
 *
 * A piece's *lie* is the arrangement of its cells, ignoring its position. No path includes the
 * drop, or locks the piece. The game must have a piece. */
#pragma once

#include "well/bot/search/placements.h"

enum { MAX_LIES = 6, MAX_SPINS = 3 };

bool aim_same_lie(const Cells *a, const Cells *b);

/* Whether some turn about y gives both the same lie. */
bool aim_same_but_for_spin(const Cells *a, const Cells *b);

/* The cells of the piece in another orientation. */
Cells aim_cells(const Piece *piece, const Orientation *orientation);

/* The piece's distinct lies, counting those that differ only by a turn about y as one. Their order
 * does not depend on its present orientation. For an upright piece they are its turns about z.
 * Returns how many. */
int aim_lies(const Piece *piece, Orientation lies[MAX_LIES]);

/* The other distinct lies that turns about y lead to. Returns how many. */
int aim_spins(const Piece *piece, Orientation spins[MAX_SPINS]);

bool aim_covers(const Cells *cells, Cell column);

enum { AIM_PARTS = 20 }; /* of a cell */

/* Moves the piece over a column, without turning it. Its middle comes as near as it can to a point
 * `offset` AIM_PARTS from the column's centre. The piece snaps to a nearby landing that covers no
 * gap, but every landing can still be pointed at. If it cannot cover the column, it goes as near as
 * it can and returns false. */
bool aim_at_column(const Game *game, Cell column, Cell offset, Path *path);

/* Turns the piece to that orientation, moving it as little as possible. Returns false if there is
 * no room. */
bool aim_turn(const Game *game, const Orientation *orientation, Path *path);

/* Tucks the piece into a cell under an overhang, keeping its lie if it can. Returns false if there
 * is no path. */
bool aim_tuck(const Game *game, Cell cell, Path *path);

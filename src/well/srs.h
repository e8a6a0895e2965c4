/* The Super Rotation System (SRS), which turns the upright pieces of the flat well, and T-spins. */
#pragma once

#include "well/piece.h"

enum { SRS_KICK_COUNT = 5 };

typedef enum { SPIN_NONE, SPIN_MINI, SPIN_FULL } Spin;

/* The offsets that a turn about +z or -z tries, in order, from an orientation in the x-y plane. */
void srs_kicks(Shape shape, const Orientation *from, Cell axis, Cell kicks[SRS_KICK_COUNT]);

/* The kind of T-spin that locking here would be. `kick` is piece_turn's result if the piece's last
 * step was a turn, and otherwise NO_KICK. */
Spin srs_spin(const Piece *piece, const Grid *grid, int kick);

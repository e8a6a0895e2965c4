/* Spins: pieces that reach their place by a last turn, and score more for it. */
#pragma once

#include "well/rules.h"
#include "well/srs.h"

/* The kind of spin that locking here would be. `kick` is piece_turn's result if the piece's last
 * step was a turn, and otherwise NO_KICK. */
Spin spin_of_lock(const Rules *rules, const Piece *piece, const Grid *grid, int kick);

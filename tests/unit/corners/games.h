/* Positions for the tests of Corners. */
#pragma once

#include "check.h"
#include "corners/moves.h"
#include "corners/notation.h"
#include "corners/sgf.h"
#include "well/rng.h"

CornersMove move_of(CornersSide side, const char *cells);

/* After these SGF nodes, or further properties of the root. */
CornersGame game_of(const char *nodes);

/* For the side to move. */
CornersMove random_move(const CornersGame *game, Rng *rng);

/* After so many random moves, or at its end. */
CornersGame random_game(uint64_t seed, int moves);

/* In position, turn and the moves that undo can take back. */
void assert_same_game(const CornersGame *a, const CornersGame *b);

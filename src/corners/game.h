/* One game of Corners: the position, its history, whose turn it is and the cursor. It is a plain
 * value that can be copied. Read its fields freely, but change them only through these
 * functions. */
#pragma once

#include "corners/cursor.h"

enum { CORNERS_MAX_MOVES = CORNERS_SIDES * CORNERS_PIECES };

typedef struct {
    CornersBoard board;
    CornersMove laid[CORNERS_MAX_MOVES]; /* every piece on the board, in order */
    int laid_count;
    int set_up_count;                /* the first this many were set up, not played */
    ShapeSet fitting[CORNERS_SIDES]; /* the unplayed pieces that fit somewhere */
    CornersSide turn;                /* a side that has a move, unless the game is over */
    Piece cursor;                    /* held by that side; meaningless once the game is over */
} CornersGame;

void corners_game_init(CornersGame *game);

static inline bool corners_game_over(const CornersGame *game)
{
    return !game->fitting[CORNERS_B] && !game->fitting[CORNERS_W];
}

/* Whether that side must pass while the other plays on. A side with no move never gets one
 * again. */
static inline bool corners_game_passes(const CornersGame *game, CornersSide side)
{
    return !game->fitting[side] && !corners_game_over(game);
}

/* The move that CORNERS_PLACE would make. corners_verdict says whether it is legal. */
CornersMove corners_game_ghost(const CornersGame *game);

/* Acts for the side to move. Returns false, and changes nothing, for a step off the board, a pick
 * of a played piece, an illegal place, or any command once the game is over. After a place, the
 * next side that can move holds its largest piece that fits, near where it last played. */
bool corners_game_apply(CornersGame *game, CornersCommand command);

/* Takes back one move, and leaves its piece in hand where it lay. Returns false if there is none.
 * Against the computer, repeat it until `turn` is the person's. */
bool corners_game_undo(CornersGame *game);

/* The rest is for files and the protocol, where either side may move at any time. */

/* Plays the move if it is legal. */
CornersVerdict corners_game_play(CornersGame *game, const CornersMove *move);

/* Set-up: adds an unplayed piece on any empty cells. After this or corners_game_remove, every piece
 * on the board counts as set up, and cannot be undone. */
CornersVerdict corners_game_add(CornersGame *game, const CornersMove *piece);

/* Removes the piece that lies on exactly those cells. Returns false if there is none. */
bool corners_game_remove(CornersGame *game, const Cells *cells);

/* Gives a side the turn, which it passes on if it has no move. */
void corners_game_give_turn(CornersGame *game, CornersSide side);

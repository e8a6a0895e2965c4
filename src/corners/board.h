/* A position in Corners, and the rules for laying one piece. Turns are in corners/game.h. */
#pragma once

#include "corners/area.h"
#include "corners/pieces.h"

/* B moves first. */
typedef enum { CORNERS_B, CORNERS_W } CornersSide;

enum { CORNERS_SIDES = 2, CORNERS_BONUS_ALL = 15, CORNERS_BONUS_SINGLE_LAST = 5 };

typedef struct {
    Area cubes[CORNERS_SIDES];
    ShapeSet unplayed[CORNERS_SIDES];
    int score[CORNERS_SIDES]; /* squares laid, and the bonuses once they are earned */
} CornersBoard;

typedef struct {
    CornersSide side;
    Shape shape;
    Cells cells; /* on the board */
} CornersMove;

/* Whether a move is legal, and if not, the first rule that it breaks. */
typedef enum {
    CORNERS_LEGAL,
    CORNERS_NOT_A_PIECE, /* this and the next arise only from files and the protocol */
    CORNERS_ALREADY_PLAYED,
    CORNERS_COVERS_CUBE,
    CORNERS_MISSES_START,
    CORNERS_TOUCHES_EDGE,
    CORNERS_NO_CORNER,
    CORNERS_VERDICT_COUNT,
} CornersVerdict;

/* Why a move in a file or the protocol is illegal, to follow its cells: "e10 covers a cube". */
extern const char *const CORNERS_VERDICT_TEXTS[CORNERS_VERDICT_COUNT];

static inline CornersSide corners_other(CornersSide side)
{
    return side == CORNERS_B ? CORNERS_W : CORNERS_B;
}

/* The cell that a side's first piece must cover: e10 or j5. */
static inline Cell corners_start(CornersSide side)
{
    return side == CORNERS_B ? (Cell){4, 0, 4} : (Cell){9, 0, 9};
}

/* The cells that a side may still cover: empty, and not sharing an edge with its own pieces. */
static inline Area corners_room(const CornersBoard *board, CornersSide side)
{
    Area shut = area_union(area_grown(board->cubes[side]), board->cubes[corners_other(side)]);
    return area_without(AREA_BOARD, shut);
}

/* The cells diagonal to a side's pieces that it may still cover, or its starting point before its
 * first move. Its next piece must cover one. */
static inline Area corners_open(const CornersBoard *board, CornersSide side)
{
    Area wanted = area_diagonals(board->cubes[side]);
    if (area_empty(wanted)) wanted = area_of(&(Cells){1, {corners_start(side)}});
    return area_intersection(wanted, corners_room(board, side));
}

CornersBoard corners_board_empty(void);

CornersVerdict corners_verdict(const CornersBoard *board, const CornersMove *move);

/* Lays an unplayed piece on empty cells, without checking what it touches. */
void corners_lay(CornersBoard *board, const CornersMove *move);

/* A side's score less the other's. */
static inline int corners_lead(const CornersBoard *board, CornersSide side)
{
    return board->score[side] - board->score[corners_other(side)];
}

#include "corners/board.h"

#include <assert.h>

const char *const CORNERS_VERDICT_TEXTS[CORNERS_VERDICT_COUNT] = {
    [CORNERS_NOT_A_PIECE] = "is not the shape of a piece",
    [CORNERS_ALREADY_PLAYED] = "is a piece that is already on the board",
    [CORNERS_COVERS_CUBE] = "covers a cube",
    [CORNERS_MISSES_START] = "must cover the starting point",
    [CORNERS_TOUCHES_EDGE] = "touches its own colour along an edge",
    [CORNERS_NO_CORNER] = "touches no corner of its own colour",
};

CornersBoard corners_board_empty(void)
{
    ShapeSet all = corners_pieces();
    return (CornersBoard){.unplayed = {all, all}};
}

CornersVerdict corners_verdict(const CornersBoard *board, const CornersMove *move)
{
    if (move->shape == SHAPE_NONE) return CORNERS_NOT_A_PIECE;
    if (!shape_set_has(board->unplayed[move->side], move->shape)) return CORNERS_ALREADY_PLAYED;
    Area covered = area_of(&move->cells);
    Area own = board->cubes[move->side];
    if (area_overlaps(covered, area_union(own, board->cubes[corners_other(move->side)])))
        return CORNERS_COVERS_CUBE;
    if (area_overlaps(covered, area_grown(own))) return CORNERS_TOUCHES_EDGE;
    if (area_overlaps(covered, corners_open(board, move->side))) return CORNERS_LEGAL;
    return area_empty(own) ? CORNERS_MISSES_START : CORNERS_NO_CORNER;
}

void corners_lay(CornersBoard *board, const CornersMove *move)
{
    CornersSide side = move->side;
    assert(shape_set_has(board->unplayed[side], move->shape));
    board->cubes[side] = area_union(board->cubes[side], area_of(&move->cells));
    board->unplayed[side] &= ~shape_set_of(move->shape);
    board->score[side] += move->cells.count;
    if (board->unplayed[side]) return;
    board->score[side] += CORNERS_BONUS_ALL;
    if (move->cells.count == 1) board->score[side] += CORNERS_BONUS_SINGLE_LAST;
}

#include "corners/game.h"

#include "corners/moves.h"

#include <string.h>

void corners_game_give_turn(CornersGame *game, CornersSide side)
{
    if (corners_game_passes(game, side)) side = corners_other(side);
    game->turn = side;
    if (corners_game_over(game)) return;
    Cell near = corners_start(side);
    for (int i = 0; i < game->laid_count; i++) {
        Box box = cells_box(&game->laid[i].cells);
        if (game->laid[i].side == side)
            near = (Cell){(box.min.x + box.max.x) / 2, 0, (box.min.z + box.max.z) / 2};
    }
    game->cursor = corners_cursor_at(shape_set_next(game->fitting[side], 0, -1), near);
}

/* Recomputes the board, the fitting pieces, the turn and the cursor from `laid`. */
static void rebuild(CornersGame *game, CornersSide turn)
{
    game->board = corners_board_empty();
    for (int i = 0; i < game->laid_count; i++) corners_lay(&game->board, &game->laid[i]);
    game->fitting[CORNERS_B] = corners_fitting(&game->board, CORNERS_B);
    game->fitting[CORNERS_W] = corners_fitting(&game->board, CORNERS_W);
    corners_game_give_turn(game, turn);
}

void corners_game_init(CornersGame *game)
{
    *game = (CornersGame){0};
    rebuild(game, CORNERS_B);
}

CornersMove corners_game_ghost(const CornersGame *game)
{
    return (CornersMove){game->turn, game->cursor.shape, piece_cells(&game->cursor)};
}

bool corners_game_apply(CornersGame *game, CornersCommand command)
{
    if (corners_game_over(game)) return false;
    if (command.verb == CORNERS_PLACE) {
        CornersMove ghost = corners_game_ghost(game);
        return corners_game_play(game, &ghost) == CORNERS_LEGAL;
    }
    ShapeSet unplayed = game->board.unplayed[game->turn];
    if (command.verb == CORNERS_PICK && !shape_set_has(unplayed, command.shape)) return false;
    return corners_cursor_apply(&game->cursor, command);
}

bool corners_game_undo(CornersGame *game)
{
    if (game->laid_count == game->set_up_count) return false;
    CornersMove move = game->laid[--game->laid_count];
    rebuild(game, move.side);
    for (;;) {
        CornersCommand command = corners_cursor_toward(&game->cursor, &move);
        if (command.verb == CORNERS_PLACE) return true;
        corners_cursor_apply(&game->cursor, command);
    }
}

CornersVerdict corners_game_play(CornersGame *game, const CornersMove *move)
{
    CornersVerdict verdict = corners_verdict(&game->board, move);
    if (verdict != CORNERS_LEGAL) return verdict;
    game->laid[game->laid_count++] = *move;
    rebuild(game, corners_other(move->side));
    return CORNERS_LEGAL;
}

CornersVerdict corners_game_add(CornersGame *game, const CornersMove *piece)
{
    CornersVerdict verdict = corners_verdict(&game->board, piece);
    if (verdict != CORNERS_LEGAL && verdict <= CORNERS_COVERS_CUBE) return verdict;
    game->laid[game->laid_count++] = *piece;
    game->set_up_count = game->laid_count;
    rebuild(game, game->turn);
    return CORNERS_LEGAL;
}

bool corners_game_remove(CornersGame *game, const Cells *cells)
{
    for (int i = 0; i < game->laid_count; i++) {
        if (!cells_equal(&game->laid[i].cells, cells)) continue;
        game->set_up_count = --game->laid_count;
        memmove(&game->laid[i], &game->laid[i + 1],
                (size_t)(game->laid_count - i) * sizeof *game->laid);
        rebuild(game, game->turn);
        return true;
    }
    return false;
}

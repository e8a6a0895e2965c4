#include "corners/cursor.h"

#include <assert.h>
#include <stdlib.h>

/* The offset nearest to the one wanted that leaves the piece over the board. */
static Cell within_board(const Piece *cursor, Cell wanted)
{
    Cells cells = piece_cells(cursor);
    Box box = cells_box(&cells);
    return (Cell){int_clamp(wanted.x, -box.min.x, CORNERS_SIZE - 1 - box.max.x), -box.min.y,
                  int_clamp(wanted.z, -box.min.z, CORNERS_SIZE - 1 - box.max.z)};
}

static Cell pivot_cell(const Piece *cursor)
{
    return (Cell){cursor->pose.pivot.x / 2, 0, cursor->pose.pivot.z / 2};
}

static Cell way_to(const Piece *cursor, Cell cell)
{
    return within_board(cursor, cell_sub(cell, pivot_cell(cursor)));
}

CornersCommand corners_command(Command move_or_turn)
{
    assert(command_is_move(move_or_turn) || command_is_turn(move_or_turn));
    bool flips = command_is_turn(move_or_turn) && command_vector(move_or_turn).y == 0;
    return (CornersCommand){flips ? CORNERS_FLIP : CORNERS_STEP, .step = move_or_turn};
}

Piece corners_cursor_at(Shape shape, Cell cell)
{
    Piece cursor = piece_spawn(shape, (Cell){CORNERS_SIZE, 0, CORNERS_SIZE});
    piece_shift(&cursor, way_to(&cursor, cell));
    return cursor;
}

bool corners_cursor_apply(Piece *cursor, CornersCommand command)
{
    if (command.verb == CORNERS_PICK) {
        *cursor = corners_cursor_at(command.shape, pivot_cell(cursor));
        return true;
    }
    assert(command.verb == corners_command(command.step).verb);
    Cell vector = command_vector(command.step);
    if (command_is_move(command.step)) {
        bool fits = cell_equal(within_board(cursor, vector), vector);
        if (fits) piece_shift(cursor, vector);
        return fits;
    }
    Orientation *matrix = &cursor->pose.orientation;
    *matrix = orientation_turned(matrix, vector);
    if (command.verb == CORNERS_FLIP) *matrix = orientation_turned(matrix, vector);
    piece_shift(cursor, within_board(cursor, (Cell){0, 0, 0}));
    return true;
}

static bool lies_like(const Piece *cursor, const Cells *wanted)
{
    Cells cells = piece_cells(cursor);
    Cells own = corners_at_origin(&cells);
    Cells other = corners_at_origin(wanted);
    return cells_equal(&own, &other);
}

/* Any form is at most two commands away: one turn or flip, preceded if need be by a turn. */
static CornersCommand turn_toward(const Piece *cursor, const Cells *wanted)
{
    for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
        Piece turned = *cursor;
        corners_cursor_apply(&turned, corners_command(turn));
        if (lies_like(&turned, wanted)) return corners_command(turn);
    }
    return corners_command(COMMAND_TURN_POS_Y);
}

/* One step along the longer axis of `way`. Returns false if `way` is zero. */
static bool step_along(Cell way, CornersCommand *command)
{
    if (way.x == 0 && way.z == 0) return false;
    Cell step = abs(way.x) >= abs(way.z) ? (Cell){int_clamp(way.x, -1, 1), 0, 0}
                                         : (Cell){0, 0, int_clamp(way.z, -1, 1)};
    *command = corners_command(command_move(step));
    return true;
}

CornersCommand corners_cursor_toward(const Piece *cursor, const CornersMove *move)
{
    if (cursor->shape != move->shape) return (CornersCommand){CORNERS_PICK, .shape = move->shape};
    if (!lies_like(cursor, &move->cells)) return turn_toward(cursor, &move->cells);
    Cells cells = piece_cells(cursor);
    CornersCommand command = {.verb = CORNERS_PLACE};
    step_along(cell_sub(cells_box(&move->cells).min, cells_box(&cells).min), &command);
    return command;
}

bool corners_cursor_toward_cell(const Piece *cursor, Cell cell, CornersCommand *command)
{
    return step_along(way_to(cursor, cell), command);
}

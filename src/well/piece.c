#include "well/piece.h"

#include "well/srs.h"

#include <assert.h>

Piece piece_spawn(Shape shape, Cell well)
{
    const Cells *cells = shape_cells(shape);
    Cell pivot = shape_pivot(shape);
    Piece piece = {shape, *cells, {pivot, ORIENTATION_IDENTITY}};
    for (int i = 0; i < cells->count; i++)
        piece.arms.at[i] = cell_sub(cell_scale(cells->at[i], 2), pivot);

    Cell size = box_size(cells_box(cells));
    piece_shift(&piece, (Cell){(well.x - size.x) / 2, well.y, (well.z - size.z) / 2});
    return piece;
}

/* The first two seats are in opposite corners. */
Piece piece_spawn_for_seat(Shape shape, Cell well, int seat)
{
    Piece piece = piece_spawn(shape, well);
    Cells cells = piece_cells(&piece);
    Box box = cells_box(&cells);
    Cell size = box_size(box);
    Cell corner = {int_max(well.x / 2 - size.x + 1, 0) / 2, well.y,
                   int_max(well.z / 2 - size.z + 1, 0) / 2};
    if (seat == 1 || seat == 3) corner.x = well.x - size.x - corner.x;
    if (seat == 0 || seat == 3) corner.z = well.z - size.z - corner.z;
    piece_shift(&piece, cell_sub(corner, box.min));
    return piece;
}

Cells piece_cells(const Piece *piece)
{
    Cells cells = {.count = piece->arms.count};
    for (int i = 0; i < cells.count; i++) {
        Cell arm = orientation_apply(&piece->pose.orientation, piece->arms.at[i]);
        Cell doubled = cell_add(piece->pose.pivot, arm);
        cells.at[i] = (Cell){doubled.x / 2, doubled.y / 2, doubled.z / 2};
    }
    return cells;
}

Cells piece_ghost(const Piece *piece, const Grid *grid)
{
    Cells cells = piece_cells(piece);
    return cells_shifted(&cells, (Cell){0, -grid_drop_distance(grid, &cells), 0});
}

bool piece_grounded(const Piece *piece, const Grid *grid)
{
    Cells cells = piece_cells(piece);
    return !grid_fits(grid, &cells, CELL_DOWN);
}

void piece_shift(Piece *piece, Cell offset)
{
    piece->pose.pivot = cell_add(piece->pose.pivot, cell_scale(offset, 2));
}

int piece_sink(Piece *piece, const Grid *grid)
{
    Cells cells = piece_cells(piece);
    int distance = grid_drop_distance(grid, &cells);
    piece_shift(piece, (Cell){0, -distance, 0});
    return distance;
}

bool piece_lift_clear(Piece *piece, const Grid *grid)
{
    Cells cells = piece_cells(piece);
    for (Cell lift = {0}; cells_box(&cells).max.y + lift.y < GRID_LAYERS; lift.y++) {
        if (!grid_fits(grid, &cells, lift)) continue;
        piece_shift(piece, lift);
        return true;
    }
    return false;
}

int piece_layer(const Piece *piece)
{
    Cells cells = piece_cells(piece);
    return cells_box(&cells).min.y;
}

/* SRS has no kicks for a half turn, so these are ours. The second keeps the piece in the rows or
 * columns that it had. The list must stay shorter than SRS_KICK_COUNT, because that last kick
 * always counts as a full T-spin. */
static int upright_half_turn_kicks(const Piece *piece, Cell kicks[KICK_COUNT])
{
    kicks[0] = (Cell){0, 0, 0};
    kicks[1] = piece->pose.orientation.y;
    return 2;
}

int piece_kicks(const Piece *piece, Command turn, Cell kicks[KICK_COUNT])
{
    if (shape_is_upright(piece->shape)) {
        Cell axis = command_vector(turn);
        if (axis.z == 0) return 0;
        if (command_is_half_turn(turn)) return upright_half_turn_kicks(piece, kicks);
        srs_kicks(piece->shape, &piece->pose.orientation, axis, kicks);
        return SRS_KICK_COUNT;
    }
    /* The sideways kicks follow the piece's own axes, so no side of the well is favoured. */
    Orientation turned = command_turned(turn, &piece->pose.orientation);
    const Cell axes[] = {turned.x, turned.y, turned.z};
    int count = 0;
    kicks[count++] = (Cell){0, 0, 0};
    kicks[count++] = CELL_DOWN;
    for (int i = 0; i < 3; i++) {
        if (axes[i].y != 0) continue;
        kicks[count++] = axes[i];
        kicks[count++] = cell_scale(axes[i], -1);
    }
    kicks[count++] = CELL_UP;
    kicks[count++] = (Cell){0, 2, 0};
    return count;
}

static Cell push_inside(const Cells *cells, Cell well)
{
    Box box = cells_box(cells);
    return (Cell){int_max(0, -box.min.x) + int_min(0, well.x - 1 - box.max.x),
                  int_max(0, -box.min.y),
                  int_max(0, -box.min.z) + int_min(0, well.z - 1 - box.max.z)};
}

int piece_turn(Piece *piece, const Grid *grid, Command turn)
{
    bool upright = shape_is_upright(piece->shape);

    Piece turned = *piece;
    turned.pose.orientation = command_turned(turn, &piece->pose.orientation);
    Cells before = piece_cells(piece);
    Cells after = piece_cells(&turned);
    Cell push = upright ? (Cell){0, 0, 0} : push_inside(&after, grid->size);

    Cell kicks[KICK_COUNT];
    int kick_count = piece_kicks(piece, turn, kicks);
    for (int i = 0; i < kick_count; i++) {
        Cell offset = cell_add(push, kicks[i]);
        if (!grid_fits(grid, &after, offset)) continue;
        Cells kicked = cells_shifted(&after, offset);
        /* A polycube must touch its old cells, so that no kick takes it through a wall of cubes. */
        if (!upright && !cells_touch(&kicked, &before)) continue;
        piece_shift(&turned, offset);
        *piece = turned;
        return i;
    }
    return NO_KICK;
}

bool piece_step(Piece *piece, const Grid *grid, Command command)
{
    if (command_is_turn(command)) return piece_turn(piece, grid, command) != NO_KICK;

    assert(command <= COMMAND_DOWN);
    Cell vector = command_vector(command);
    Cells cells = piece_cells(piece);
    if (!grid_fits(grid, &cells, vector)) return false;
    piece_shift(piece, vector);
    return true;
}

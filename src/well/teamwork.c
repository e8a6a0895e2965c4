#include "well/teamwork.h"

SeatSet teamwork_waiting(const Teamwork *teamwork, const Rules *rules, int64_t tick)
{
    return tick - teamwork->first_drop <= rules->team.drop_ticks ? teamwork->dropped : 0;
}

int teamwork_drop(Teamwork *teamwork, const Rules *rules, int64_t tick, int seat, SeatSet taken,
                  bool buries)
{
    SeatSet partners = teamwork_waiting(teamwork, rules, tick);
    if (!partners || seat_set_has(partners, seat)) {
        partners = 0;
        teamwork->first_drop = tick;
        teamwork->buried = false;
    }
    teamwork->dropped = partners | 1 << seat;
    teamwork->buried |= buries;
    if ((teamwork->dropped & taken) == taken) {
        teamwork->drops += !teamwork->buried;
        teamwork->dropped = 0;
    }
    return seat_set_count(partners);
}

SeatSet teamwork_helpers(const PaintGrid *paint, const Grid *grid, int y)
{
    SeatSet helpers = 0;
    for (int i = 0; i < grid->size.x * grid->size.z; i++) {
        Cell cell = {i % grid->size.x, y, i / grid->size.x};
        int seat = paint_seat(paint_grid_at(paint, cell));
        if (seat >= 0 && grid_filled(grid, cell)) helpers |= 1 << seat;
    }
    return helpers;
}

int teamwork_wanting_layer(const PaintGrid *paint, const Grid *grid, int seat)
{
    int area = grid->size.x * grid->size.z;
    Grid holes = grid_holes(grid);
    for (int y = 0, height = grid_stack_height(grid); y < height; y++) {
        int open = area;
        for (int z = 0; z < grid->size.z; z++)
            open -= layer_mask_count((LayerMask)grid->rows[y][z] | holes.rows[y][z]);
        if (open > 0 && 4 * open < area && !seat_set_has(teamwork_helpers(paint, grid, y), seat))
            return y;
    }
    return -1;
}

LayerMask teamwork_clear(Teamwork *teamwork, const PaintGrid *paint, const Grid *grid,
                         LayerMask full, int seat, SeatSet taken)
{
    LayerMask by_all = 0;
    for (int y = 0; y < GRID_LAYERS; y++)
        if ((full >> y & 1) && (teamwork_helpers(paint, grid, y) & taken) == taken)
            by_all |= (LayerMask)1 << y;
    teamwork->layers += layer_mask_count(by_all);
    teamwork->relays += teamwork->finisher && !seat_set_has(teamwork->finisher, seat);
    teamwork->finisher = 1 << seat;
    return by_all;
}

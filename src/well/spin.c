#include "well/spin.h"

/* Up counts too, so a piece in an open pit is not wedged. */
static bool is_wedged(const Piece *piece, const Grid *grid)
{
    static const Cell WAYS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    Cells cells = piece_cells(piece);
    for (const Cell *way = WAYS; way < WAYS + sizeof WAYS / sizeof *WAYS; way++)
        if (grid_fits(grid, &cells, *way)) return false;
    return true;
}

Spin spin_of_lock(const Rules *rules, const Piece *piece, const Grid *grid, int kick)
{
    if (shape_is_upright(piece->shape)) return srs_spin(piece, grid, kick);
    return rules->awards.wedge_spins && kick != NO_KICK && is_wedged(piece, grid) ? SPIN_FULL
                                                                                  : SPIN_NONE;
}

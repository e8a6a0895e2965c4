#include "well/srs.h"

#include <assert.h>

enum { STATE_COUNT = 4 };

/* Kicks for clockwise turns out of the states 0, R, 2 and L. The second table is for I, and the
 * first for the rest. O never needs a kick, because it turns onto its own cells. */
static const int8_t KICKS[2][STATE_COUNT][SRS_KICK_COUNT][2] = {
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
     {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
     {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
     {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
};

/* The number of clockwise quarter turns from the spawn state, in which its own y axis is up. */
static int state_of(const Orientation *orientation)
{
    Cell top = orientation->y;
    return top.y ? 1 - top.y : 2 - top.x;
}

void srs_kicks(Shape shape, const Orientation *from, Cell axis, Cell kicks[SRS_KICK_COUNT])
{
    assert(axis.z != 0 && from->z.z == 1);
    int sign = -axis.z; /* the reverse of a turn negates its offsets */
    int row = (state_of(from) + (sign > 0 ? 0 : STATE_COUNT - 1)) % STATE_COUNT;
    for (int i = 0; i < SRS_KICK_COUNT; i++) {
        const int8_t *kick = KICKS[shape == SHAPE_UPRIGHT_I][row][i];
        kicks[i] = (Cell){sign * kick[0], sign * kick[1], 0};
    }
}

/* Counts the filled corners on one side of the T's box. Walls and floor count as filled. */
static int corners_filled(const Piece *piece, const Grid *grid, int side)
{
    Cell centre = {piece->pose.pivot.x / 2, piece->pose.pivot.y / 2, piece->pose.pivot.z / 2};
    int count = 0;
    for (int x = -1; x <= 1; x += 2) {
        Cell corner =
            cell_add(centre, orientation_apply(&piece->pose.orientation, (Cell){x, side, 0}));
        count += !grid_inside(grid, corner) || grid_filled(grid, corner);
    }
    return count;
}

Spin srs_spin(const Piece *piece, const Grid *grid, int kick)
{
    if (piece->shape != SHAPE_UPRIGHT_T || kick == NO_KICK) return SPIN_NONE;
    int pointing = corners_filled(piece, grid, 1);
    if (pointing + corners_filled(piece, grid, -1) < 3) return SPIN_NONE;
    return pointing == 2 || kick == SRS_KICK_COUNT - 1 ? SPIN_FULL : SPIN_MINI;
}

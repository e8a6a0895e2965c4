#include "well/shape.h"

#include <assert.h>
#include <limits.h>

const char *const PIECE_SET_NAMES[SET_COUNT] = {"tetra", "flat", "basic", "extended", "classic"};

enum { TETRA = 1 << SET_TETRA, FLAT = 1 << SET_FLAT, BASIC = 1 << SET_BASIC };

/* Every polycube is in `extended`. One named "L+2" is the second with an L as its lower layer. */
static const struct {
    const char *name;
    int sets;
    Cells cells;
} CATALOGUE[CATALOGUE_SIZE] = {
    {"cube", FLAT, {1, {{0, 0, 0}}}},
    {"domino", FLAT, {2, {{0, 0, 0}, {1, 0, 0}}}},
    {"I3", FLAT, {3, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}},
    {"L3", FLAT | BASIC, {3, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}}},
    {"I", TETRA, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}}},
    {"O", TETRA | FLAT, {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"T", TETRA | FLAT | BASIC, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}}}},
    {"S", TETRA | FLAT | BASIC, {4, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"L", TETRA | FLAT | BASIC, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}}}},
    {"tripod", TETRA | BASIC, {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}}}},
    {"screw-left", TETRA | BASIC, {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 1, 0}}}},
    {"screw-right", TETRA | BASIC, {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 1}}}},
    {"F5", 0, {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 2}}}},
    {"I5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}}}},
    {"L5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {0, 0, 1}}}},
    {"N5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}, {3, 0, 1}}}},
    {"P5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"T5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {1, 0, 2}}}},
    {"U5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {2, 0, 1}}}},
    {"V5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {0, 0, 2}}}},
    {"W5", 0, {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 0, 2}}}},
    {"X5", 0, {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {1, 0, 2}}}},
    {"Y5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {1, 0, 1}}}},
    {"Z5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {1, 0, 2}, {2, 0, 2}}}},
    {"L+1", 0, {5, {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}}}},
    {"L+2", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {0, 1, 0}}}},
    {"L+3", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 1, 0}}}},
    {"L+4", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {2, 1, 0}}}},
    {"L+5", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}, {0, 1, 0}}}},
    {"L+6", 0, {5, {{2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {2, 1, 0}}}},
    {"L3+1", 0, {5, {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 0}, {1, 1, 0}}}},
    {"L3+2", 0, {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 0}, {2, 1, 0}}}},
    {"L3+3", 0, {5, {{1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}, {1, 1, 0}}}},
    {"O+1", 0, {5, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 0}}}},
    {"S+1", 0, {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}}}},
    {"S+2", 0, {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {1, 1, 0}}}},
    {"S+3", 0, {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 0}}}},
    {"S+4", 0, {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 1, 0}}}},
    {"T+1", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {0, 1, 0}}}},
    {"T+2", 0, {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {1, 1, 0}}}},
    {"T+3", 0, {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_I] = {"I", 0, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}}},
    [SHAPE_UPRIGHT_O] = {"O", 0, {4, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_T] = {"T", 0, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_S] = {"S", 0, {4, {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {2, 1, 0}}}},
    [SHAPE_UPRIGHT_Z] = {"Z", 0, {4, {{1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_J] = {"J", 0, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}}}},
    [SHAPE_UPRIGHT_L] = {"L", 0, {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 1, 0}}}},
};

const char *shape_name(Shape shape)
{
    assert(shape >= 0 && shape < CATALOGUE_SIZE);
    return CATALOGUE[shape].name;
}

const Cells *shape_cells(Shape shape)
{
    assert(shape >= 0 && shape < CATALOGUE_SIZE);
    return &CATALOGUE[shape].cells;
}

/* The centre of the box that the Super Rotation System turns it in. */
static Cell upright_pivot(Shape shape)
{
    if (shape == SHAPE_UPRIGHT_I) return (Cell){3, -1, 0};
    return shape == SHAPE_UPRIGHT_O ? (Cell){1, 1, 0} : (Cell){2, 0, 0};
}

Cell shape_pivot(Shape shape)
{
    if (shape_is_upright(shape)) return upright_pivot(shape);
    const Cells *cells = shape_cells(shape);
    Cell sum = {0, 0, 0};
    for (int i = 0; i < cells->count; i++) sum = cell_add(sum, cells->at[i]);

    /* Candidates are the centres, then the corners, of the eight cells round the centroid. */
    Cell below = {sum.x / cells->count, sum.y / cells->count, sum.z / cells->count};
    Cell best = {0, 0, 0};
    int best_distance = INT_MAX;
    for (int i = 0; i < 16; i++) {
        Cell cell = cell_add(below, (Cell){i & 1, i >> 1 & 1, i >> 2 & 1});
        int corner = i >> 3;
        Cell pivot = cell_sub(cell_scale(cell, 2), (Cell){corner, corner, corner});
        Cell gap = cell_sub(cell_scale(pivot, cells->count), cell_scale(sum, 2));
        if (cell_dot(gap, gap) < best_distance) {
            best_distance = cell_dot(gap, gap);
            best = pivot;
        }
    }
    return best;
}

int shape_longest_extent(Shape shape)
{
    Cell size = box_size(cells_box(shape_cells(shape)));
    return int_max(size.x, int_max(size.y, size.z));
}

bool shape_in_set(Shape shape, PieceSet set)
{
    assert(shape >= 0 && shape < CATALOGUE_SIZE);
    if (shape_is_upright(shape)) return set == SET_CLASSIC;
    return set == SET_EXTENDED || (CATALOGUE[shape].sets >> set & 1);
}

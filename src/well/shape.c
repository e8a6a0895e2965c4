#include "well/shape.h"

#include <assert.h>
#include <limits.h>

/* A name such as "L+2" means the second shape that has an L as its lower layer. */
static const struct {
    const char *name;
    Cells cells;
} CATALOGUE[CATALOGUE_SIZE] = {
    {"cube", {1, {{0, 0, 0}}}},
    {"domino", {2, {{0, 0, 0}, {1, 0, 0}}}},
    {"I3", {3, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}},
    {"L3", {3, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}}},
    {"I", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}}},
    {"O", {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"T", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}}}},
    {"S", {4, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"L", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}}}},
    {"tripod", {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}}}},
    {"screw-left", {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 1, 0}}}},
    {"screw-right", {4, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 1, 1}}}},
    {"F5", {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 2}}}},
    {"I5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}}}},
    {"L5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {0, 0, 1}}}},
    {"N5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}, {3, 0, 1}}}},
    {"P5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}}}},
    {"T5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {1, 0, 2}}}},
    {"U5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {2, 0, 1}}}},
    {"V5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {0, 0, 2}}}},
    {"W5", {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 0, 2}}}},
    {"X5", {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {1, 0, 2}}}},
    {"Y5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {1, 0, 1}}}},
    {"Z5", {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {1, 0, 2}, {2, 0, 2}}}},
    {"L+1", {5, {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}}}},
    {"L+2", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {0, 1, 0}}}},
    {"L+3", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 1, 0}}}},
    {"L+4", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {2, 1, 0}}}},
    {"L+5", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 0, 1}, {0, 1, 0}}}},
    {"L+6", {5, {{2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {2, 1, 0}}}},
    {"L3+1", {5, {{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 0}, {1, 1, 0}}}},
    {"L3+2", {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 0}, {2, 1, 0}}}},
    {"L3+3", {5, {{1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}, {1, 1, 0}}}},
    {"O+1", {5, {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 0}}}},
    {"S+1", {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {0, 1, 0}}}},
    {"S+2", {5, {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {1, 1, 0}}}},
    {"S+3", {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 0}}}},
    {"S+4", {5, {{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 1, 0}}}},
    {"T+1", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {0, 1, 0}}}},
    {"T+2", {5, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 0, 1}, {1, 1, 0}}}},
    {"T+3", {5, {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_I] = {"I", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}}}},
    [SHAPE_UPRIGHT_O] = {"O", {4, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_T] = {"T", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_S] = {"S", {4, {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {2, 1, 0}}}},
    [SHAPE_UPRIGHT_Z] = {"Z", {4, {{1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {1, 1, 0}}}},
    [SHAPE_UPRIGHT_J] = {"J", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}}}},
    [SHAPE_UPRIGHT_L] = {"L", {4, {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 1, 0}}}},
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

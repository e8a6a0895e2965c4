/* Where each settled cube came from, which decides its colour. It is separate from the Grid so that
 * searches need not copy it. It starts as {0}, and is meaningless where the Grid has no cube. */
#pragma once

#include "well/grid.h"
#include "well/shape.h"

/* The Shape of the piece that left the cube, one of the two below or, in a shared well, a seat. */
typedef int CubePaint;

enum { PAINT_PLAIN = SHAPE_NONE /* placed by set-up */, PAINT_RUBBLE = -2 };

static inline CubePaint paint_of_seat(int seat)
{
    return PAINT_RUBBLE - 1 - seat;
}

/* Negative for a cube that is no seat's. */
static inline int paint_seat(CubePaint paint)
{
    return PAINT_RUBBLE - 1 - paint;
}

typedef struct {
    int8_t layers[GRID_LAYERS][MAX_SIDE][MAX_SIDE]; /* [y][z][x], minus PAINT_PLAIN */
} PaintGrid;

static inline CubePaint paint_grid_at(const PaintGrid *paint, Cell cell)
{
    return paint->layers[cell.y][cell.z][cell.x] + PAINT_PLAIN;
}

static inline void paint_grid_set(PaintGrid *paint, Cell cell, CubePaint value)
{
    paint->layers[cell.y][cell.z][cell.x] = (int8_t)(value - PAINT_PLAIN);
}

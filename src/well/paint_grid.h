/* What left each settled cube. It is kept apart from the Grid, so that a search copies none of it.
 * It starts as {0}, and means nothing where the Grid has no cube. */
#pragma once

#include "well/grid.h"
#include "well/shape.h"

/* The Shape of the piece that left the cube, or one of the two below. */
typedef int CubePaint;

enum { PAINT_PLAIN = SHAPE_NONE /* set up by hand */, PAINT_RUBBLE = -2 };

typedef struct {
    int8_t layers[GRID_LAYERS][MAX_SIDE][MAX_SIDE]; /* [y][z][x], counted from PAINT_PLAIN */
} PaintGrid;

static inline CubePaint paint_grid_at(const PaintGrid *paint, Cell cell)
{
    return paint->layers[cell.y][cell.z][cell.x] + PAINT_PLAIN;
}

static inline void paint_grid_set(PaintGrid *paint, Cell cell, CubePaint value)
{
    paint->layers[cell.y][cell.z][cell.x] = (int8_t)(value - PAINT_PLAIN);
}

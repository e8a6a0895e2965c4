/* A puzzle's part of the Rules: what stands in the well at the start, and the pieces that come.
 * It is all zeros in any other game. */
#ifndef WELLFALL_CORE_SCENARIO_H
#define WELLFALL_CORE_SCENARIO_H

#include "core/grid.h"
#include "core/shape.h"

enum { MAX_LISTED_PIECES = 16 };

/* Cells below the rim, a bit each: under half a Grid's size, as Rules are copied often. */
typedef struct {
    uint8_t bits[MAX_SIDE * MAX_SIDE * MAX_HEIGHT / 8];
} Drawing;

void drawing_add(Drawing *drawing, Cell well, Cell cell);
Grid drawing_grid(const Drawing *drawing, Cell well);

typedef struct {
    int piece_count;
    Shape pieces[MAX_LISTED_PIECES];
    Drawing cubes;
    Drawing target;     /* with GOAL_BUILD */
    Cell climber, flag; /* with GOAL_FLAG */
} Scenario;

#endif

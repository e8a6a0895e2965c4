/* Finds the settled cubes that stand between the eye and something that must be seen. */
#pragma once

#include "view/space.h"
#include "well/grid.h"

/* Adds to `cut` the cubes of `stack` that hide those cells. A cell in a snug gap one cube deep
 * needs none from above. */
void cutaway_add(Grid *cut, const Grid *stack, const Cells *cells, vec3s eye);

/* For a cell that has something on top of it, and so can be seen only from the side. */
void cutaway_open_side(Grid *cut, const Grid *stack, Cell cell, vec3s eye);

/* Adds every cube that rests on a cut one, so that none is left hanging in the air. */
void cutaway_add_above(Grid *cut, const Grid *stack);

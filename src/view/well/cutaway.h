/* Finds the settled cubes that stand between the eye and something that must be seen. */
#pragma once

#include "view/space.h"
#include "well/grid.h"

/* Adds to `cut` the cubes of `stack` that hide those cells. A cell in a snug gap one cube deep
 * needs none from above. */
void cutaway_add(Grid *cut, const Grid *stack, const Cells *cells, vec3s eye);

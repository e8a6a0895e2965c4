/* Petals, snow, rain, sand or gulls. Each follows from the clock alone, so there is no state. */
#pragma once

#include "view/landscape/landscape.h"

/* Adds live faces to a world in the scenery's space. With a `calm` of 1, none is in the middle
 * of the picture, where the well is. */
void weather_draw(World *world, const Weather *weather, float clock, float calm);

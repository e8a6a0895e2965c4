#include "ai/terrain.h"

const Terrain TERRAIN_TUNED = {
    {40, 80, 40, 20, 80, 60, 10, 200, 300, 150, 20, -30, 30, 10, 10, 20, 100}};

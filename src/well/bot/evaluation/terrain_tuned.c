/* Written by `wellfall-tune terrain 40`. */
/* clang-format off */
#include "well/bot/evaluation/terrain.h"

const Terrain TERRAIN_TUNED = {{
75,178,137,96,373,363,78,769,283,324,242,188,94,310,60,248,
99,
}};

#include "well/piece_set.h"

#include <string.h>

const char *const PIECE_SET_NAMES[SET_COUNT] = {"tetra", "flat", "basic", "extended", "classic"};

const PieceSetInfo PIECE_SETS[SET_COUNT] = {
    [SET_TETRA] = {.min_cubes = 4, .max_cubes = 4},
    [SET_FLAT] = {.min_cubes = 1,
                  .max_cubes = 4,
                  .only = {"cube", "domino", "I3", "L3", "O", "T", "S", "L"}},
    [SET_BASIC] = {.min_cubes = 3,
                   .max_cubes = 4,
                   .only = {"L3", "T", "S", "L", "tripod", "screw-left", "screw-right"}},
    [SET_EXTENDED] = {.min_cubes = 1, .max_cubes = 5},
    [SET_CLASSIC] = {.min_cubes = 4, .max_cubes = 4, .upright = true},
};

bool shape_in_set(Shape shape, PieceSet set)
{
    const PieceSetInfo *info = &PIECE_SETS[set];
    int cubes = shape_cells(shape)->count;
    if (shape_is_upright(shape) != info->upright) return false;
    if (cubes < info->min_cubes || cubes > info->max_cubes) return false;
    for (const char *const *name = info->only; *name; name++)
        if (strcmp(*name, shape_name(shape)) == 0) return true;
    return !info->only[0];
}

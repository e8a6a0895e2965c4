#include "view/worlds/world.h"

extern const World MEADOW, HARBOUR, DESERT, PEAK, CITY, ORBIT;

const World *const WORLDS[WORLD_COUNT] = {NULL, &MEADOW, &HARBOUR, &DESERT, &PEAK, &CITY, &ORBIT};

const char *const WORLD_LABELS[WORLD_COUNT] = {WORLD_LABEL_LIST};

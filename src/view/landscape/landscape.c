#include "view/landscape/landscape.h"

extern const Landscape MEADOW, HARBOUR, DESERT, PEAK, CITY, ORBIT;

const Landscape *const LANDSCAPES[LANDSCAPE_COUNT] = {NULL,  &MEADOW, &HARBOUR, &DESERT,
                                                      &PEAK, &CITY,   &ORBIT};

const char *const LANDSCAPE_LABELS[LANDSCAPE_COUNT] = {LANDSCAPE_LABEL_LIST};

/* The picture of the Journey's map: the six landmarks as far as they are built, on a path with a
 * stop for each stage. */
#pragma once

#include "match/journey/stages.h"
#include "ui/screens/screen.h"
#include "view/worlds/landmark_picture.h"

/* The state of the map's screen. It starts zeroed. */
typedef struct {
    int stage; /* in focus */
    int sizes[JOURNEY_WORLDS];
    PictureFace *whole[JOURNEY_WORLDS], *built[JOURNEY_WORLDS];
} JourneyMap;

/* The size of that world's landmark so far, from 0 to LANDMARK_SIZES. */
int journey_map_size(const Journey *journey, int world);

/* Makes any pictures that are missing or out of date. */
void journey_map_update(JourneyMap *map, const Journey *journey);
void journey_map_close(void *state);

/* For the `body` of a menu that has an item for each stage. */
float journey_map_draw(UiFrame *frame, const Menu *menu, int focus, Rect room);

/* The podium that ends a match. It stands in the world in place of the wells. */
#pragma once

#include "view/party/mascot.h"
#include "view/view_options.h"

typedef struct {
    Mascot mascot;
    int place; /* from 1; several may share one. With 0 it is a low step in their colour */
} PodiumStep;

/* The steps come from left to right. It is seen from `yaw`, where 0 is in front, `seconds` after it
 * appeared. `labels` receives the place on the screen under each step. */
void podium_draw(DrawLists *lists, const ViewOptions *options, Rect viewport, float yaw,
                 float seconds, const PodiumStep *steps, int count, Rect *labels);

/* After so long, nothing on it moves. */
#define PODIUM_SECONDS 7.2F

/* What drifts through the air of a world. */
#pragma once

#include "view/draw/life.h"

typedef enum { WEATHER_MOTES, WEATHER_STREAKS } WeatherKind;

typedef struct {
    WeatherKind kind;
    int count;
    Paint paint;
    float size;     /* of a mote's side or a streak's length, in voxels */
    vec3s velocity; /* in voxels a second */
    float sway;     /* how far each wanders from its line */
} Weather;

void weather_add(Life *life, const Weather *weather);

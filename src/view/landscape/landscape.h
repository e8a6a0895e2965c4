/* A world: its sky, light, weather and cube material, and how its land and its landmark are built.
 * Each has a file in this folder. docs/worlds.md says how to make one. */
#pragma once

#include "view/landscape_id.h"
#include "view/scenery.h"
#include "view/world.h"

enum { LANDMARK_SIZES = 4 };

typedef enum { WEATHER_MOTES, WEATHER_STREAKS, WEATHER_BIRDS } WeatherKind;

typedef struct {
    WeatherKind kind;
    int count;
    Colour colour;
    float size;     /* in voxels */
    vec3s velocity; /* in voxels a second */
    float sway;     /* how far each wanders from its line */
} Weather;

typedef struct {
    const char *landmark; /* "Great tree" */
    Sky sky;
    Daylight light;
    CubeMaterial material;
    Weather weather;
    const Colour *palette;

    void (*build_land)(Voxels *voxels);

    /* A whole landmark on that spot, of a size from 1 to LANDMARK_SIZES. */
    void (*build_landmark)(Voxels *voxels, Cell foot, int size);
    Cell site;
} Landscape;

/* NULL for the plain one. */
extern const Landscape *const LANDSCAPES[LANDSCAPE_COUNT];

extern const char *const LANDSCAPE_LABELS[LANDSCAPE_COUNT];

/* The worlds that the well can stand in. The code calls them landscapes, since a World is a list of
 * things to draw. */
#pragma once

/* After the plain one they are in the Journey's order. */
typedef enum {
    LANDSCAPE_PLAIN,
    LANDSCAPE_MEADOW,
    LANDSCAPE_HARBOUR,
    LANDSCAPE_DESERT,
    LANDSCAPE_PEAK,
    LANDSCAPE_CITY,
    LANDSCAPE_ORBIT,
    LANDSCAPE_COUNT,
} LandscapeId;

/* For --world and settings.ini, and for players. */
#define LANDSCAPE_NAME_LIST "plain", "meadow", "harbour", "desert", "peak", "city", "orbit"
#define LANDSCAPE_LABEL_LIST "Plain", "Meadow", "Harbour", "Desert", "Peak", "City", "Orbit"

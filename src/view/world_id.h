/* The worlds that the well can stand in. */
#pragma once

/* After the plain one they are in the Journey's order. */
typedef enum {
    WORLD_PLAIN,
    WORLD_MEADOW,
    WORLD_HARBOUR,
    WORLD_DESERT,
    WORLD_PEAK,
    WORLD_CITY,
    WORLD_ORBIT,
    WORLD_COUNT,
} WorldId;

/* For --world and settings.ini, and for players. */
#define WORLD_NAME_LIST "plain", "meadow", "harbour", "desert", "peak", "city", "orbit"
#define WORLD_LABEL_LIST "Plain", "Meadow", "Harbour", "Desert", "Peak", "City", "Orbit"

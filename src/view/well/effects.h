/* Short visual effects started by game events: flashes, sparks, callouts and shake. They never
 * affect the game. Ages are in seconds. */
#pragma once

#include "view/space.h"
#include "well/game.h"

enum { MAX_SPARKS = 160, MAX_CALLOUTS = 5 };

typedef struct {
    vec3s at, velocity;
    float age, life;
    int layer; /* whose colour it has */
} Spark;

typedef struct {
    char text[32];
    float age;
    bool major;
} Callout;

typedef struct {
    float age;
    Cells cells;
    int distance; /* of a hard drop */
    bool flash;
} LockEffect;

typedef struct {
    float age;
    LayerMask layers;
    bool flash;
    PaintGrid paint; /* of the well before the layers went */
} ClearEffect;

typedef struct {
    LockEffect lock;
    ClearEffect clear;
    int risen; /* the layers of rubble that came up at `rise_age` */
    float rise_age, emptied_age, level_age, over_age, flash_age;
    int callout_count, spark_count;
    Callout callouts[MAX_CALLOUTS];
    Spark sparks[MAX_SPARKS];
    Rng rng;
} Effects;

#define CALLOUT_SECONDS 1.5F

Effects effects_new(void);

/* Reduced motion leaves out flashes and sparks. */
void effects_handle_events(Effects *effects, const Game *game, const Events *events,
                           bool reduced_motion);
void effects_update(Effects *effects, float seconds);

/* How far the well dips under a hard drop just now, in cells. */
float effects_shake(const Effects *effects);

/* From 0, rising to 1 as the stack nears the rim. */
float stack_danger(const Game *game);

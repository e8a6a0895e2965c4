/* Short visual effects started by game events: flashes, shards, callouts and shake. They never
 * affect the game. Ages are in seconds. */
#pragma once

#include "view/space.h"
#include "well/game.h"

enum { MAX_SHARDS = 220, MAX_CALLOUTS = 5 };

typedef struct {
    vec3s at, velocity;
    float age, life; /* it waits, unseen, while its age is negative */
    float size;
    int colour;   /* in the palette */
    int seat;     /* if not negative, it has that player's colour instead */
    bool cleared; /* it was a cube of the stack, and flies to the landmark if there is one */
} Shard;

typedef struct {
    char text[32];
    float age;
    bool major;
} Callout;

typedef struct {
    float age;
    Shape shape;
    Cells cells;
    int seat;
    int distance; /* of a hard drop */
    bool flash;
} LockEffect;

typedef struct {
    float age;
    LayerMask layers, by_all;
    bool flash;
    vec3s origin;    /* from which the light runs through the layers */
    float reach;     /* from there to the farthest corner */
    PaintGrid paint; /* of the well before the layers went */
} ClearEffect;

typedef struct {
    LockEffect lock;
    ClearEffect clear;
    int risen;         /* the layers of rubble that came up at `rise_age` */
    int points;        /* of the last clear; 0 in games where the score does not matter */
    float since_clear; /* unlike `clear.age`, it goes on through the next lock */
    float rise_age, celebration_age, level_age, over_age, flash_age;
    float celebration_y;
    SeatSet in_step; /* who dropped together, `in_step_age` ago */
    float in_step_age;
    int callout_count, shard_count;
    Callout callouts[MAX_CALLOUTS];
    Shard shards[MAX_SHARDS];
    Rng rng;
} Effects;

#define CALLOUT_SECONDS 1.5F

Effects effects_new(void);

/* Reduced motion leaves out flashes and shards. */
void effects_handle_events(Effects *effects, const Game *game, const Events *events,
                           bool reduced_motion);
/* Beams, rings and confetti from that height, for something greater than an ordinary clear. */
void effects_celebrate(Effects *effects, Cell well, float y, bool reduced_motion);

/* Shows those words for a moment, in place of any others. */
void effects_call_out(Effects *effects, const char *text);

/* The age of a clear at which its light reaches that cube, which then bursts. */
float clear_burst_time(const ClearEffect *clear, Cell cell);

void effects_update(Effects *effects, float seconds);

/* How far the well dips under a hard drop just now, in cells. */
float effects_shake(const Effects *effects);

/* From 0, rising to 1 as the stack nears the rim. */
float stack_danger(const Game *game);

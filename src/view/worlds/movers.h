/* Moving things (see view/draw/life.h) that several worlds share. */
#pragma once

#include "view/draw/life.h"

/* A sawtooth wave from 0 to 1 with a period of `seconds`. `lead` shifts it by that share of a
 * period. */
float movers_phase(const Life *life, float seconds, float lead);

/* The same, but it swings smoothly between -1 and 1. */
float movers_swing(const Life *life, float seconds, float lead);

/* Going anticlockwise round a circle as seen from above, or clockwise if the radius is negative. */
Stance movers_circling(vec3s centre, float radius, float phase);

/* As a boat rides at anchor. */
Stance movers_afloat(const Life *life, Stance stance, int seed);

void movers_birds(Life *life, vec3s centre, float radius, int count, Paint paint);
void movers_smoke(Life *life, vec3s from, float size, Paint paint);

/* Foam on a waterfall. `top` is the middle of its upper edge, and `edge` runs from there to one
 * end. */
void movers_falls(Life *life, vec3s top, vec3s edge, float height, Paint paint);

/* Dashes that come and go on the water, within `reach` of a point on it. */
void movers_ripples(Life *life, vec3s centre, vec2s reach, int count, Paint paint);

/* These two are for a finale, and show nothing before it. Fireworks take three paints in turn. */
void movers_fireworks(Life *life, vec3s centre, const Paint paints[3]);
void movers_lanterns(Life *life, vec3s foot, float radius, Paint paint);

typedef enum { WEATHER_MOTES, WEATHER_STREAKS } WeatherKind;

/* What drifts through the air. */
typedef struct {
    WeatherKind kind;
    int count;
    Paint paint;
    float size;     /* of a mote's side or a streak's length, in voxels */
    vec3s velocity; /* in voxels a second */
    float sway;     /* how far each wanders from its line */
} Weather;

void movers_weather(Life *life, const Weather *weather);

/* A world's Life is whatever moves in it: boats, sails, birds, weather, beams of light. The world
 * lists it anew for each frame, in voxels. It casts no shadow, and fades where it would cross the
 * well. */
#pragma once

#include "view/colour.h"
#include "view/draw/model.h"
#include "view/space.h"

/* Angles are in radians, each anticlockwise about its axis: first `roll` about z, then `pitch`
 * about x, and last `yaw` about y, which turns +z toward +x. */
typedef struct {
    vec3s place;
    float yaw, pitch, roll;
} Stance;

typedef struct {
    vec3s low, high;
    Colour colour;
} LifeBox;

typedef struct {
    vec3s place;
    mat3s axes;
    int first, count; /* of its boxes */
} Prop;

/* A soft ribbon that faces the eye and fades toward `to`. If `to` equals `from`, it is a round
 * glow. */
typedef struct {
    vec3s from, to;
    float from_radius, to_radius;
    Colour colour;
    bool shines; /* additive blending */
} Streak;

/* It starts as {0}. The lists are stb_ds arrays. */
typedef struct {
    const Colour *palette;
    float seconds;
    int size;     /* of the landmark */
    bool whole;   /* the landmark is built */
    float finale; /* seconds since the world's finale began, or 0 */

    Prop *props;
    LifeBox *boxes;
    Streak *streaks;
} Life;

enum { MAX_PROP_BOXES = 24 };

/* The model's blocks must not overlap. One unit of theirs is `scale` voxels. */
void life_model(Life *life, const Model *model, Stance stance, float scale, Paint own);

/* It is upright, and may be flat. */
void life_box(Life *life, vec3s centre, vec3s size, Paint paint);

/* A palette colour with a strength from 0 to 1, for the next three functions. The strength applies
 * at `from`. */
Colour life_light(const Life *life, Paint paint, float strength);
void life_glow(Life *life, vec3s centre, float radius, Colour colour);
void life_beam(Life *life, vec3s from, vec3s to, float from_radius, float to_radius, Colour colour);
void life_streak(Life *life, vec3s from, vec3s to, float radius, Colour colour);

/* Empties the lists, and keeps their memory. */
void life_clear(Life *life);
void life_free(Life *life);

/* The small figure of boxes that stands for a player. */
#pragma once

#include "view/draw/draw_lists.h"
#include "view/theme.h"

/* "Fox bot". */
const char *mascot_bot_name(int kind);

typedef enum {
    MOOD_CALM,
    MOOD_WORRIED,
    MOOD_THROWING,
    MOOD_HIT,
    MOOD_CHEERING,
    MOOD_SAD,
    MOOD_OUT,
} MascotMood;

typedef struct {
    int kind, colour;
    MascotMood mood;
    float seconds; /* in that mood; each comes to rest within MOOD_SECONDS */
} Mascot;

#define MOOD_SECONDS 1.2F

/* In its own units. The tallest ears reach this high, and a jump higher. */
enum { MASCOT_HEIGHT = 18, MAX_MASCOT_CUBES = 32 };

/* It stands on `foot` and faces +z. The cubes come from far to near, for a view from in front and a
 * little to the right. Returns how many. */
int mascot_cubes(Mascot mascot, vec3s foot, float scale, Cube cubes[MAX_MASCOT_CUBES]);

/* Other cubes that use it share the mascots' draw call. */
Projection mascot_projection(void);
vec3s mascot_place(Point on_screen);

/* On a canvas, so many pixels high. */
void mascot_draw(Canvas *canvas, Mascot mascot, Point foot, float height);

/* Turns pointers into gestures. The mouse is one pointer for each button, and each finger is one.
 */
#pragma once

#include "input/intent.h"
#include "input/wheel.h"

enum { MAX_FINGERS = 2, POINTER_COUNT = MOUSE_BUTTON_COUNT + MAX_FINGERS };

typedef struct {
    bool down;
    bool dragged; /* it has left its place, or is one of two fingers, so it will make no tap */
    int id;
    int64_t since;
    float start_x, start_y;
    float x, y; /* as last reported in a gesture */
} Pointer;

/* Starts as {0}. */
typedef struct {
    Pointer pointers[POINTER_COUNT]; /* by MouseButton, and then the fingers */
    float x, y;                      /* of the mouse, or of the last finger */
    Wheel wheel;
    bool aiming, paired; /* what the fingers have done since the first came down */
} Gestures;

typedef struct {
    IntentSink sink;
    float scale;  /* pixels to a point */
    bool in_play; /* so a finger aims and swipes. In a menu it scrolls */
} GestureContext;

/* Ignores events that are not a pointer's. */
void gestures_feed(Gestures *gestures, const GestureContext *context, const DeviceEvent *event);

/* A finger that rests begins to aim. */
void gestures_pass_time(Gestures *gestures, const GestureContext *context, int64_t now);

/* Lets go of every pointer, with no gesture. */
void gestures_cancel(Gestures *gestures);

/* Whether a button or a finger is down. */
bool gestures_active(const Gestures *gestures);

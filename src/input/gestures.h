/* Turns pointers into gestures. The mouse is one pointer for each button, and each finger is one.
 * A pointer belongs to what it first touched until it is let go. */
#pragma once

#include "input/intent.h"

enum { MAX_FINGERS = 4, POINTER_COUNT = MOUSE_BUTTON_COUNT + MAX_FINGERS };

typedef enum {
    ON_SCENE,  /* a finger orbits */
    ON_WELL,   /* a finger aims */
    ON_WIDGET, /* a panel, a list or a button: it only grabs, pulls and releases */
} PointerTarget;

typedef struct {
    bool down;
    bool dragged; /* it has moved too far to be a tap */
    bool begun;   /* a finger has begun to aim or to orbit by itself */
    bool paired;  /* it has been one of a pair, so it makes no gesture alone */
    PointerTarget target;
    int id;
    int64_t since;
    float start_x, start_y;
    float x, y; /* as last reported in a gesture */
} Pointer;

/* Starts as {0}. */
typedef struct {
    Pointer pointers[POINTER_COUNT]; /* by MouseButton, and then the fingers */
    float x, y;                      /* of the mouse, or of the last finger */
    float wheel_fraction;            /* of a notch, scrolled but not yet counted as a step */
} Gestures;

typedef struct {
    IntentSink sink;
    float scale;          /* pixels to a point */
    PointerTarget target; /* under the event */
    bool wheel_zooms;
} GestureContext;

/* Ignores events that are not a pointer's. */
void gestures_feed(Gestures *gestures, const GestureContext *context, const DeviceEvent *event);

/* A finger that rests on the well begins to aim. */
void gestures_pass_time(Gestures *gestures, const GestureContext *context, int64_t now);

/* Lets go of every pointer, with no gesture. */
void gestures_cancel(Gestures *gestures);

/* Whether a button or a finger is down. */
bool gestures_active(const Gestures *gestures);

/* An Intent is one occurrence of an action, with its device and time. Turns do not commute, so
 * intents are always kept in order. */
#pragma once

#include "input/action.h"
#include "input/control.h"

typedef enum { POINTER_NONE, POINTER_MOUSE, POINTER_TOUCH } PointerKind;

typedef struct {
    Action action;
    Device device;
    int64_t time;
    bool repeat;     /* from holding, not from a press */
    Control control; /* that was pressed */
    uint32_t character;
    const char *text;
    PointerKind pointer; /* that made the gesture, or pressed the button on the screen */
    int choice;
    float x, y; /* where the pointer is */
    float dx, dy;
    float amount; /* from 0 to 1 */
    bool zooms;   /* for ACTION_WHEEL: zoom the camera, whatever is under the pointer */
    int notch; /* for ACTION_WHEEL: 1 or -1 once its fractions have made a step, and otherwise 0 */
} Intent;

typedef struct {
    void (*take)(void *context, const Intent *intent);
    void *context;
} IntentSink;

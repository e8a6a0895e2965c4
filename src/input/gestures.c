#include "input/gestures.h"

#include <math.h>
#include <string.h>

enum { SWIPE_MICROS = 200000 }; /* a finger that stays longer is aiming */

/* In points. */
static const float MOUSE_SLACK = 5, FINGER_SLACK = 10, SHORTEST_SWIPE = 30, SCROLL_STEP = 44;

static const float NOTCHES_PER_PINCH = 8; /* for each e-fold of the fingers' distance */

static void send(const Gestures *gestures, const GestureContext *context, Intent intent)
{
    intent.device = DEVICE_KEYBOARD;
    intent.x = gestures->x;
    intent.y = gestures->y;
    context->sink.take(context->sink.context, &intent);
}

static Pointer pointer_down(const Gestures *gestures, const DeviceEvent *event)
{
    return (Pointer){true,        false,       event->code, event->time,
                     gestures->x, gestures->y, gestures->x, gestures->y};
}

static float travel(const Pointer *pointer, float x, float y)
{
    return hypotf(x - pointer->start_x, y - pointer->start_y);
}

static void move_mouse(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    gestures->x = event->x;
    gestures->y = event->y;
    Intent intent = {ACTION_POINT, .time = event->time, .pointer = POINTER_MOUSE};
    bool held = false;
    for (Pointer *button = gestures->pointers; button < gestures->pointers + MOUSE_BUTTON_COUNT;
         button++) {
        if (!button->down) continue;
        held = true;
        button->dragged |= travel(button, event->x, event->y) > MOUSE_SLACK * context->scale;
        if (!button->dragged) continue;
        intent.action = button->id == MOUSE_LEFT ? ACTION_DRAG : ACTION_RIGHT_DRAG;
        intent.dx = event->x - button->x;
        intent.dy = event->y - button->y;
        button->x = event->x;
        button->y = event->y;
    }
    if (!held || intent.action != ACTION_POINT) send(gestures, context, intent);
}

static void press_mouse(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    Pointer *button = &gestures->pointers[event->code];
    bool tapped = !event->down && button->down && !button->dragged;
    *button = event->down ? pointer_down(gestures, event) : (Pointer){0};
    Intent intent = {ACTION_NONE, .time = event->time, .pointer = POINTER_MOUSE};
    if (event->code == MOUSE_LEFT && (event->down || tapped))
        intent.action = tapped ? ACTION_TAP : ACTION_CLICK;
    if (event->code == MOUSE_RIGHT && tapped) intent.action = ACTION_RIGHT_TAP;
    if (intent.action != ACTION_NONE) send(gestures, context, intent);
}

static Pointer *fingers_of(Gestures *gestures)
{
    return gestures->pointers + MOUSE_BUTTON_COUNT;
}

/* The finger with that id or, for one that is coming down, a free one. Any third is ignored. */
static Pointer *find_finger(Gestures *gestures, const DeviceEvent *event)
{
    Pointer *free_one = NULL;
    for (Pointer *finger = fingers_of(gestures); finger < fingers_of(gestures) + MAX_FINGERS;
         finger++) {
        if (finger->down && finger->id == event->code) return finger;
        if (!finger->down && !free_one) free_one = finger;
    }
    return event->kind == DEVICE_TOUCH && event->down ? free_one : NULL;
}

/* They orbit by their middle, and zoom by their distance. */
static void move_pair(Gestures *gestures, const GestureContext *context, const Pointer *finger,
                      const DeviceEvent *event)
{
    const Pointer *other = fingers_of(gestures) + (finger == fingers_of(gestures));
    float before = hypotf(finger->x - other->x, finger->y - other->y);
    float after = hypotf(event->x - other->x, event->y - other->y);
    Intent intent = {ACTION_DRAG, .time = event->time, .pointer = POINTER_TOUCH,
                     .dx = (event->x - finger->x) / 2, .dy = (event->y - finger->y) / 2};
    send(gestures, context, intent);
    intent.action = ACTION_WHEEL;
    intent.dy = NOTCHES_PER_PINCH * logf(fmaxf(after, 1) / fmaxf(before, 1));
    send(gestures, context, intent);
}

/* A row for each step that the finger has gone, at the place where it came down. */
static void scroll(Gestures *gestures, const GestureContext *context, Pointer *finger,
                   const DeviceEvent *event)
{
    float step = SCROLL_STEP * context->scale;
    gestures->x = finger->start_x;
    gestures->y = finger->start_y;
    for (int rows = (int)((event->y - finger->y) / step); rows != 0; rows -= rows > 0 ? 1 : -1) {
        finger->y += copysignf(step, (float)rows);
        send(gestures, context,
             (Intent){ACTION_WHEEL, .time = event->time, .pointer = POINTER_TOUCH,
                      .notch = rows > 0 ? 1 : -1});
    }
}

static void move_finger(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        const DeviceEvent *event)
{
    finger->dragged |= travel(finger, event->x, event->y) > FINGER_SLACK * context->scale;
    if (!gestures->paired && !context->in_play) {
        scroll(gestures, context, finger, event);
        return;
    }
    if (fingers_of(gestures)[0].down && fingers_of(gestures)[1].down)
        move_pair(gestures, context, finger, event);
    finger->x = event->x;
    finger->y = event->y;
    if (gestures->aiming && !gestures->paired)
        send(gestures, context,
             (Intent){ACTION_POINT, .time = event->time, .pointer = POINTER_TOUCH});
}

static void lift_finger(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        const DeviceEvent *event)
{
    finger->down = false;
    if (gestures->paired) return;
    float distance = travel(finger, event->x, event->y) / context->scale;
    Intent intent = {ACTION_POINT, .time = event->time, .pointer = POINTER_TOUCH,
                     .dx = event->x - finger->start_x, .dy = event->y - finger->start_y};
    if (!finger->dragged && distance <= FINGER_SLACK) {
        for (; intent.action <= ACTION_TAP; intent.action++) send(gestures, context, intent);
    } else if (context->in_play) {
        if (!gestures->aiming && distance >= SHORTEST_SWIPE) intent.action = ACTION_SWIPE;
        send(gestures, context, intent);
    }
}

static void feed_finger(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    Pointer *finger = find_finger(gestures, event);
    if (!finger) return;
    gestures->x = event->x;
    gestures->y = event->y;
    if (event->kind == DEVICE_TOUCH_MOVE) {
        move_finger(gestures, context, finger, event);
    } else if (!event->down) {
        lift_finger(gestures, context, finger, event);
    } else {
        *finger = pointer_down(gestures, event);
        gestures->paired = fingers_of(gestures)[0].down && fingers_of(gestures)[1].down;
        gestures->aiming = false;
    }
}

void gestures_feed(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    if (event->kind == DEVICE_MOUSE_MOVE) move_mouse(gestures, context, event);
    if (event->kind == DEVICE_MOUSE_BUTTON) press_mouse(gestures, context, event);
    if (event->kind == DEVICE_TOUCH || event->kind == DEVICE_TOUCH_MOVE)
        feed_finger(gestures, context, event);
    if (event->kind == DEVICE_WHEEL)
        send(gestures, context,
             (Intent){ACTION_WHEEL, .time = event->time, .pointer = POINTER_MOUSE, .dy = event->y,
                      .notch = wheel_turn(&gestures->wheel, event->y)});
}

void gestures_pass_time(Gestures *gestures, const GestureContext *context, int64_t now)
{
    const Pointer *finger = fingers_of(gestures);
    if (!finger->down || !context->in_play || gestures->aiming || gestures->paired ||
        now - finger->since < SWIPE_MICROS)
        return;
    gestures->aiming = true;
    send(gestures, context, (Intent){ACTION_POINT, .time = now, .pointer = POINTER_TOUCH});
}

void gestures_cancel(Gestures *gestures)
{
    memset(gestures->pointers, 0, sizeof gestures->pointers);
}

bool gestures_active(const Gestures *gestures)
{
    for (int i = 0; i < POINTER_COUNT; i++)
        if (gestures->pointers[i].down) return true;
    return false;
}

#include "input/gestures.h"

#include <math.h>
#include <string.h>

enum { PAIR_MICROS = 120000 }; /* how long a finger on the well waits for a second */

static const float MOUSE_SLACK = 5, FINGER_SLACK = 10; /* in points */

static const float NOTCHES_PER_PINCH = 8; /* for a pinch whose natural log is 1 */

static void send(const Gestures *gestures, const GestureContext *context, Intent intent)
{
    intent.device = DEVICE_KEYBOARD;
    intent.x = gestures->x;
    intent.y = gestures->y;
    context->sink.take(context->sink.context, &intent);
}

/* Touchpads and free-spinning wheels scroll by fractions of a notch. This adds them up, and returns
 * the step that they complete: 1, -1 or 0. */
static int wheel_step(float *fraction, float notches)
{
    static const float WHOLE = 0.99F; /* thirds and tenths arrive rounded */
    if (notches * *fraction < 0) *fraction = 0;
    *fraction += notches;
    if (fabsf(*fraction) < WHOLE) return 0;
    int step = notches > 0 ? 1 : -1;
    /* Some Wayland compositors make a wheel's click 1.5 notches, and it is still one step. */
    *fraction = fabsf(notches) >= WHOLE ? 0 : *fraction - (float)step;
    return step;
}

static Pointer *fingers_of(Gestures *gestures)
{
    return gestures->pointers + MOUSE_BUTTON_COUNT;
}

/* An intent that carries how far the pointer has moved since its last gesture. */
static Intent gesture_of(Gestures *gestures, const Pointer *pointer, Action action, int64_t time)
{
    return (Intent){action,
                    .time = time,
                    .pointer = pointer < fingers_of(gestures) ? POINTER_MOUSE : POINTER_TOUCH,
                    .choice = (int)(pointer - gestures->pointers),
                    .dx = gestures->x - pointer->x,
                    .dy = gestures->y - pointer->y};
}

static void send_for(Gestures *gestures, const GestureContext *context, Pointer *pointer,
                     Action action, int64_t time)
{
    Intent intent = gesture_of(gestures, pointer, action, time);
    pointer->x = gestures->x;
    pointer->y = gestures->y;
    send(gestures, context, intent);
}

static Pointer pointer_down(const Gestures *gestures, const GestureContext *context,
                            const DeviceEvent *event)
{
    return (Pointer){.down = true,
                     .target = context->target,
                     .id = event->code,
                     .since = event->time,
                     .start_x = gestures->x,
                     .start_y = gestures->y,
                     .x = gestures->x,
                     .y = gestures->y};
}

static bool has_dragged(const Gestures *gestures, Pointer *pointer, float slack)
{
    pointer->dragged |=
        hypotf(gestures->x - pointer->start_x, gestures->y - pointer->start_y) > slack;
    return pointer->dragged;
}

static void move_mouse(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    gestures->x = event->x;
    gestures->y = event->y;
    Pointer *button = gestures->pointers;
    while (button < fingers_of(gestures) && !button->down) button++;
    if (button == fingers_of(gestures)) {
        send(gestures, context,
             (Intent){ACTION_POINT, .time = event->time, .pointer = POINTER_MOUSE});
        return;
    }
    bool left = button->id == MOUSE_LEFT;
    if (!has_dragged(gestures, button, MOUSE_SLACK * context->scale)) return;
    if (button->target != ON_WIDGET)
        send_for(gestures, context, button, left ? ACTION_DRAG : ACTION_RIGHT_DRAG, event->time);
    else if (left)
        send_for(gestures, context, button, ACTION_PULL, event->time);
}

static void press_mouse(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    Pointer *button = &gestures->pointers[event->code];
    if (!event->down && !button->down) return;
    if (event->down) *button = pointer_down(gestures, context, event);
    button->down = event->down;
    bool left = event->code == MOUSE_LEFT;
    Action action = ACTION_NONE;
    if (button->target == ON_WIDGET)
        action = !left ? ACTION_NONE : event->down ? ACTION_GRAB : ACTION_RELEASE;
    else if (event->down)
        action = left ? ACTION_CLICK : ACTION_NONE;
    else if (!button->dragged && event->code != MOUSE_MIDDLE)
        action = left ? ACTION_TAP : ACTION_RIGHT_TAP;
    if (action != ACTION_NONE) send_for(gestures, context, button, action, event->time);
}

/* The finger with that id or, for one that is coming down, a free one. */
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

/* The first other finger that is down, and on no widget. */
static Pointer *other_finger(Gestures *gestures, const Pointer *finger)
{
    for (Pointer *other = fingers_of(gestures); other < fingers_of(gestures) + MAX_FINGERS; other++)
        if (other != finger && other->down && other->target != ON_WIDGET) return other;
    return NULL;
}

/* Two fingers orbit by the movement of their midpoint, and zoom by the distance between them. */
static void move_pair(Gestures *gestures, const GestureContext *context, Pointer *finger,
                      int64_t time)
{
    const Pointer *other = other_finger(gestures, finger);
    Intent intent = gesture_of(gestures, finger, ACTION_DRAG, time);
    float before = other ? hypotf(finger->x - other->x, finger->y - other->y) : 0;
    finger->x = gestures->x;
    finger->y = gestures->y;
    if (!other || !other->paired || other_finger(gestures, other) != finger) return;
    float after = hypotf(finger->x - other->x, finger->y - other->y);
    intent.dx /= 2;
    intent.dy /= 2;
    send(gestures, context, intent);
    intent.action = ACTION_WHEEL;
    intent.zooms = true;
    intent.dy = NOTCHES_PER_PINCH * logf(fmaxf(after, 1) / fmaxf(before, 1));
    send(gestures, context, intent);
}

/* Starts a one-finger gesture, by sending a click at the point where the finger came down. */
static void begin_alone(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        int64_t time)
{
    if (finger->begun) return;
    finger->begun = true;
    Intent intent = gesture_of(gestures, finger, ACTION_CLICK, time);
    send(&(Gestures){.x = finger->start_x, .y = finger->start_y}, context, intent);
}

static void move_finger(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        int64_t time)
{
    static const Action MOVES[] = {
        [ON_SCENE] = ACTION_DRAG, [ON_WELL] = ACTION_POINT, [ON_WIDGET] = ACTION_PULL};
    bool dragged = has_dragged(gestures, finger, FINGER_SLACK * context->scale);
    if (finger->paired) {
        move_pair(gestures, context, finger, time);
    } else if (dragged || finger->begun) {
        if (finger->target != ON_WIDGET) begin_alone(gestures, context, finger, time);
        send_for(gestures, context, finger, MOVES[finger->target], time);
    }
}

static void lift_finger(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        int64_t time)
{
    finger->down = false;
    if (finger->target == ON_WIDGET) send_for(gestures, context, finger, ACTION_RELEASE, time);
    if (finger->target == ON_WIDGET || finger->paired) return;
    begin_alone(gestures, context, finger, time);
    if (finger->target == ON_WELL) send_for(gestures, context, finger, ACTION_POINT, time);
    if (!has_dragged(gestures, finger, FINGER_SLACK * context->scale))
        send_for(gestures, context, finger, ACTION_TAP, time);
}

/* One finger may aim while another orbits. But two become a pair if they land on the same kind of
 * target, or if the first has not yet begun a gesture. */
static void land_finger(Gestures *gestures, const GestureContext *context, Pointer *finger,
                        const DeviceEvent *event)
{
    *finger = pointer_down(gestures, context, event);
    Pointer *other = other_finger(gestures, finger);
    if (finger->target == ON_WIDGET)
        send_for(gestures, context, finger, ACTION_GRAB, event->time);
    else if (other && (other->target == finger->target || !other->begun || other->paired))
        finger->paired = other->paired = true;
}

static void feed_finger(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    Pointer *finger = find_finger(gestures, event);
    if (!finger) return;
    gestures->x = event->x;
    gestures->y = event->y;
    if (event->kind == DEVICE_TOUCH_MOVE)
        move_finger(gestures, context, finger, event->time);
    else if (event->down)
        land_finger(gestures, context, finger, event);
    else
        lift_finger(gestures, context, finger, event->time);
}

void gestures_feed(Gestures *gestures, const GestureContext *context, const DeviceEvent *event)
{
    if (event->kind == DEVICE_MOUSE_MOVE) move_mouse(gestures, context, event);
    if (event->kind == DEVICE_MOUSE_BUTTON) press_mouse(gestures, context, event);
    if (event->kind == DEVICE_TOUCH || event->kind == DEVICE_TOUCH_MOVE)
        feed_finger(gestures, context, event);
    Intent wheel = {ACTION_WHEEL, .time = event->time, .pointer = POINTER_MOUSE, .dy = event->y,
                    .zooms = event->kind == DEVICE_PINCH || context->wheel_zooms};
    if (event->kind == DEVICE_PINCH) wheel.dy *= NOTCHES_PER_PINCH;
    if (event->kind == DEVICE_WHEEL) wheel.notch = wheel_step(&gestures->wheel_fraction, event->y);
    if (event->kind == DEVICE_WHEEL || event->kind == DEVICE_PINCH) send(gestures, context, wheel);
}

void gestures_pass_time(Gestures *gestures, const GestureContext *context, int64_t now)
{
    for (Pointer *finger = fingers_of(gestures); finger < fingers_of(gestures) + MAX_FINGERS;
         finger++) {
        if (!finger->down || finger->target != ON_WELL || finger->begun || finger->paired ||
            now - finger->since < PAIR_MICROS)
            continue;
        gestures->x = finger->x;
        gestures->y = finger->y;
        begin_alone(gestures, context, finger, now);
        send_for(gestures, context, finger, ACTION_POINT, now);
    }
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

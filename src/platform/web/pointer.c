/* The mouse, its wheel and fingers. The canvas is at the page's top left corner. */
#include "base/memory.h"
#include "platform/web/backend.h"

#include <emscripten.h>
#include <emscripten/html5.h>

static DeviceEvent at_point(const Devices *devices, DeviceEventKind kind, long x, long y)
{
    return (DeviceEvent){
        .kind = kind, .x = (float)x * devices->scale, .y = (float)y * devices->scale};
}

/* Button and wheel events carry no position, so a move is sent before each. The position can change
 * with no move of the mouse, when the page is zoomed. */
static void follow_mouse(const Devices *devices, long x, long y)
{
    static long last_x = -1, last_y = -1;
    if (x != last_x || y != last_y) frames_push(at_point(devices, DEVICE_MOUSE_MOVE, x, y));
    last_x = x;
    last_y = y;
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *event, void *devices)
{
    (void)type;
    follow_mouse(devices, event->mouse.clientX, event->mouse.clientY);
    return false;
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *event, void *devices)
{
    static const MouseButton BUTTONS[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT};
    follow_mouse(devices, event->clientX, event->clientY);
    if (type == EMSCRIPTEN_EVENT_MOUSEMOVE || event->button >= COUNT_OF(BUTTONS)) return false;
    bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    MouseButton button = BUTTONS[event->button];
    frames_push((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = (int)button, .down = down});
    return down && button == MOUSE_MIDDLE; /* which would start to scroll */
}

EMSCRIPTEN_KEEPALIVE void pointer_wheel(float clicks)
{
    if (clicks != 0) frames_push((DeviceEvent){.kind = DEVICE_WHEEL, .y = clicks});
}

EMSCRIPTEN_KEEPALIVE bool pointer_pinch(float spread)
{
    if (!host_page_state()->takes_keys) return false; /* the browser's zoom */
    frames_push((DeviceEvent){.kind = DEVICE_PINCH, .y = spread});
    return true;
}

/* Returning true keeps the browser from adding mouse events of its own. */
static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *event, void *devices)
{
    DeviceEventKind kind = type == EMSCRIPTEN_EVENT_TOUCHMOVE ? DEVICE_TOUCH_MOVE : DEVICE_TOUCH;
    for (int i = 0; i < event->numTouches; i++) {
        const EmscriptenTouchPoint *finger = &event->touches[i];
        if (!finger->isChanged) continue;
        DeviceEvent touch = at_point(devices, kind, finger->clientX, finger->clientY);
        touch.code = (int)finger->identifier;
        touch.down = type == EMSCRIPTEN_EVENT_TOUCHSTART;
        frames_push(touch);
    }
    return true;
}

/* The system has taken the touches for a gesture of its own. Reporting them as lifted would make a
 * tap, which might drop the piece. A brief loss of focus cancels them instead. */
static EM_BOOL on_touch_cancel(int type, const EmscriptenTouchEvent *event, void *unused)
{
    (void)type, (void)event, (void)unused;
    frames_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = false});
    frames_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
    return false;
}

void pointer_attach(const Devices *devices)
{
    void *context = (void *)devices;
    const char *page = EMSCRIPTEN_EVENT_TARGET_WINDOW; /* a drag goes on outside the canvas */
    emscripten_set_mousedown_callback(CANVAS, context, false, on_mouse);
    emscripten_set_mouseup_callback(page, context, false, on_mouse);
    emscripten_set_mousemove_callback(page, context, false, on_mouse);
    emscripten_set_wheel_callback(page, context, true, on_wheel); /* before the page's listener */
    emscripten_set_touchstart_callback(CANVAS, context, false, on_touch);
    emscripten_set_touchmove_callback(CANVAS, context, false, on_touch);
    emscripten_set_touchend_callback(CANVAS, context, false, on_touch);
    emscripten_set_touchcancel_callback(CANVAS, NULL, false, on_touch_cancel);
}

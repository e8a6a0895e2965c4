/* Turns GLFW's callbacks into DeviceEvents. */
#include "platform/glfw/backend.h"

#include <stdio.h>

_Static_assert(KEY_END == GLFW_KEY_END && KEY_F12 == GLFW_KEY_F12 &&
                   KEY_NUMPAD_ENTER == GLFW_KEY_KP_ENTER && KEY_LEFT_ALT == GLFW_KEY_LEFT_ALT &&
                   KEY_COUNT == GLFW_KEY_LAST + 1 && MOUSE_MIDDLE == GLFW_MOUSE_BUTTON_MIDDLE,
               "events.h follows GLFW's numbering");

static struct {
    Devices *devices;
    int width, height, pixels_wide, pixels_high;
    char dropped[4096], pasted[1024];
    bool takes_paste;
} seen;

/* Call it only after a focus or key event. Wayland may have no keyboard, and GLFW then crashes when
 * asked for a key's name. */
static void read_key_labels(void)
{
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; key++) {
        const char *name = glfwGetKeyScancode(key) > 0 ? glfwGetKeyName(key, 0) : NULL;
        char *label = seen.devices->key_labels[key];
        snprintf(label, sizeof seen.devices->key_labels[key], "%s", name ? name : "");
    }
}

const char *window_clipboard(void)
{
    const char *text = glfwGetClipboardString(NULL);
    snprintf(seen.pasted, sizeof seen.pasted, "%s", text ? text : "");
    return seen.pasted;
}

void window_events_allow_paste(bool allowed)
{
    seen.takes_paste = allowed;
}

/* A layout with no Latin letters pastes with the key where V would be. */
static bool is_paste(int key, int mods)
{
    const char *label = seen.devices->key_labels[key];
    bool is_v = *label == 'v' || (key == GLFW_KEY_V && (unsigned char)*label >= 0x80);
    return (is_v && mods == GLFW_MOD_CONTROL) || (key == GLFW_KEY_INSERT && mods == GLFW_MOD_SHIFT);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int mods)
{
    (void)handle, (void)scancode;
    if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
    if (action == GLFW_PRESS) read_key_labels(); /* GLFW does not announce a change of layout */
    if (action == GLFW_PRESS && seen.takes_paste && is_paste(key, mods) && *window_clipboard())
        event_queue_push((DeviceEvent){.kind = DEVICE_TEXT, .text = seen.pasted});
    event_queue_push((DeviceEvent){
        .kind = DEVICE_KEY, .code = key, .down = action == GLFW_PRESS, .alt = mods & GLFW_MOD_ALT});
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    (void)handle;
    event_queue_push((DeviceEvent){.kind = DEVICE_CHARACTER, .code = (int)character});
}

static DeviceEvent at_pointer(DeviceEventKind kind, double x, double y)
{
    DeviceEvent event = {.kind = kind};
    if (seen.width > 0 && seen.height > 0) {
        event.x = (float)(x * seen.pixels_wide / seen.width);
        event.y = (float)(y * seen.pixels_high / seen.height);
    }
    return event;
}

static void on_cursor(GLFWwindow *handle, double x, double y)
{
    (void)handle;
    event_queue_push(at_pointer(DEVICE_MOUSE_MOVE, x, y));
}

/* A press has no position: it uses the last move's, since the pointer may have moved on by now. */
static void on_mouse_button(GLFWwindow *handle, int button, int action, int mods)
{
    (void)handle, (void)mods;
    if (button >= MOUSE_BUTTON_COUNT) return;
    event_queue_push(
        (DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = button, .down = action == GLFW_PRESS});
}

static void on_scroll(GLFWwindow *handle, double x, double y)
{
    (void)handle, (void)x;
    event_queue_push((DeviceEvent){.kind = DEVICE_WHEEL, .y = (float)y});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    (void)handle;
    if (focused) read_key_labels();
    window_forget_rate(); /* GLFW is not told if the player changes the rate in the settings */
    window_focus_changed(focused);
    event_queue_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = focused});
}

static void on_iconify(GLFWwindow *handle, int iconified)
{
    on_focus(handle, !iconified && glfwGetWindowAttrib(handle, GLFW_FOCUSED));
}

static void on_refresh(GLFWwindow *handle)
{
    (void)handle;
    window_forget_rate();
    event_queue_push((DeviceEvent){.kind = DEVICE_EXPOSED});
}

static void on_move(GLFWwindow *handle, int x, int y)
{
    (void)handle, (void)x, (void)y;
    window_forget_rate();
}

static void on_monitor(GLFWmonitor *monitor, int change)
{
    (void)monitor, (void)change;
    window_forget_rate();
    window_after_fullscreen_change(); /* GLFW ends fullscreen on a monitor that has gone */
}

static void on_size(GLFWwindow *handle, int width, int height)
{
    (void)handle;
    seen.width = width;
    seen.height = height;
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height)
{
    seen.pixels_wide = width;
    seen.pixels_high = height;
    glfwGetWindowContentScale(handle, &seen.devices->scale, NULL);
    on_refresh(handle);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    (void)handle;
    if (count < 1) return;
    snprintf(seen.dropped, sizeof seen.dropped, "%s", paths[0]);
    event_queue_push((DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = seen.dropped});
}

void window_events_attach(GLFWwindow *handle, Devices *devices)
{
    seen.devices = devices;
    glfwGetWindowSize(handle, &seen.width, &seen.height);
    glfwGetFramebufferSize(handle, &seen.pixels_wide, &seen.pixels_high);
    glfwGetWindowContentScale(handle, &devices->scale, NULL);
    double x = 0;
    double y = 0;
    glfwGetCursorPos(handle, &x, &y);
    on_cursor(handle, x, y);

    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowIconifyCallback(handle, on_iconify);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetWindowPosCallback(handle, on_move);
    glfwSetMonitorCallback(on_monitor);
    glfwSetWindowSizeCallback(handle, on_size);
    glfwSetFramebufferSizeCallback(handle, on_framebuffer_size);
    glfwSetDropCallback(handle, on_drop);
}

/* Gives the size last reported, since asking GLFW costs a round trip to the display. */
void window_framebuffer_size(int *width, int *height)
{
    *width = seen.pixels_wide;
    *height = seen.pixels_high;
}

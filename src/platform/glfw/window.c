/* The window, on GLFW: its place, its monitor, and fullscreen. */
#include "base/numbers.h"
#include "platform/glfw/backend.h"
#include "platform/os/desktop.h"

#include <stdio.h>

/* GLFW 3.3 lacks this hint and ignores it, but a program built with 3.3 may run on a later GLFW. */
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

enum { MAX_MONITORS = 16 };

static struct {
    GLFWwindow *handle;
    bool on_wayland;
    bool swaps_wait;
    bool focused, in_play;
    Place windowed;
    int refresh_rate; /* 0 until it is next asked for */
    char error[512];
} window;

static const char *explain(const char *problem)
{
    const char *detail = NULL;
    glfwGetError(&detail);
    snprintf(window.error, sizeof window.error, "%s (%s)", problem, detail ? detail : "no detail");
    glfwTerminate();
    return window.error;
}

static int list_monitors(Place areas[MAX_MONITORS])
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    if (count > MAX_MONITORS) count = MAX_MONITORS;
    for (int i = 0; i < count; i++) {
        Place *area = &areas[i];
        glfwGetMonitorWorkarea(monitors[i], &area->x, &area->y, &area->width, &area->height);
        if (area->width <= 0 || area->height <= 0) return 0;
    }
    return count;
}

static GLFWmonitor *current_monitor(void)
{
    if (glfwGetWindowMonitor(window.handle)) return glfwGetWindowMonitor(window.handle);
    Place areas[MAX_MONITORS];
    int count = list_monitors(areas);
    if (count == 0) return glfwGetPrimaryMonitor();
    int index = placement_monitor(window_placement(), areas, count);
    return glfwGetMonitors(&count)[index];
}

/* Detects Wayland, the only system where asking for a window's position is an error.
 * glfwGetPlatform would need GLFW 3.4. */
static bool lacks_position(void)
{
    glfwGetError(NULL);
    glfwGetWindowPos(window.handle, NULL, NULL);
    return glfwGetError(NULL) != GLFW_NO_ERROR;
}

/* Sizes the hidden window, which GLFW may have scaled, to fit its monitor, and moves it there. */
static void place_window(const WindowDesc *desc)
{
    Place made = desc->placement;
    glfwGetWindowSize(window.handle, &made.width, &made.height);
    Place areas[MAX_MONITORS];
    Place place = placement_on_screen(made, areas, list_monitors(areas));
    if (desc->exact_size) {
        place.width = made.width;
        place.height = made.height;
    }
    if (place.width != made.width || place.height != made.height)
        glfwSetWindowSize(window.handle, place.width, place.height);
    if (place.x != UNPLACED) glfwSetWindowPos(window.handle, place.x, place.y);
    window.windowed = place;
}

static void set_hints(const WindowDesc *desc)
{
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, desc->scaled && !desc->exact_size);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0); /* the renderer brings its own */
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Wellfall");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "wellfall");
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "wellfall"); /* which leads to wellfall.desktop */
}

const char *window_open(const WindowDesc *desc, GLFWwindow **handle)
{
    window_forget_rate();
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
    if (!glfwInit()) return explain("cannot open a display");

    Place areas[MAX_MONITORS];
    Place place = desc->placement;
    if (!desc->exact_size) place = placement_on_screen(place, areas, list_monitors(areas));
    set_hints(desc);
    window.handle = glfwCreateWindow(place.width, place.height, desc->title, NULL, NULL);
    if (!window.handle)
        return explain("cannot open a window with OpenGL 3.3, which the game needs");

    window.on_wayland = lacks_position();
    place_window(desc);
    *handle = window.handle;
    return NULL;
}

void window_show(bool fullscreen)
{
    glfwMakeContextCurrent(window.handle);
    window_set_typing(false);
    glfwShowWindow(window.handle);
    window_set_fullscreen(fullscreen);
}

GlFunction window_gl_function(const char *name)
{
    return glfwGetProcAddress(name);
}

static void copy_text(const char *text)
{
    glfwSetClipboardString(NULL, text);
}

Host window_host(void)
{
    return (Host){.share_link = copy_text, .paste = window_clipboard};
}

/* A Wayland compositor gives a hidden window no frames, so a swap that waits for one hangs. */
void window_set_vsync(bool vsync)
{
    window.swaps_wait = vsync && !window.on_wayland;
    glfwSwapInterval(window.swaps_wait);
}

bool window_swaps_wait(void)
{
    return window.swaps_wait;
}

static int rate_of(GLFWmonitor *monitor)
{
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate >= 24 ? mode->refreshRate : 60;
}

static int fastest_rate(void)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    int fastest = rate_of(count ? monitors[0] : NULL);
    for (int i = 1; i < count; i++) fastest = int_max(fastest, rate_of(monitors[i]));
    return fastest;
}

int window_refresh_rate(void)
{
    if (!window.refresh_rate)
        window.refresh_rate = window.on_wayland ? fastest_rate() : rate_of(current_monitor());
    return window.refresh_rate;
}

void window_forget_rate(void)
{
    window.refresh_rate = 0;
}

void window_focus_changed(bool focused)
{
    window.focused = focused;
    shift_shortcuts_suspend(window.in_play && window.focused);
}

void window_keep_awake(bool awake)
{
    window.in_play = awake;
    shift_shortcuts_suspend(window.in_play && window.focused);
    idle_inhibit_desktop(awake);
    idle_inhibit_x11(awake && !window.on_wayland); /* connecting would start Xwayland */
}

void window_end_play(void)
{
    window.in_play = false;
    shift_shortcuts_suspend(false);
}

void window_set_typing(bool typing)
{
    native_window_attach_input_method(native_handle(window.handle), typing);
    window_events_allow_paste(typing);
}

/* Two fixes for Windows. GLFW makes a fullscreen window topmost, which Alt+Tab cannot get past
 * (glfw#1967). And it implements vsync differently in fullscreen, but only switches method when the
 * interval is set (swapIntervalWGL, glfw#1072). */
void window_after_fullscreen_change(void)
{
    if (glfwGetWindowMonitor(window.handle))
        native_window_end_topmost(native_handle(window.handle));
    glfwSwapInterval(window.swaps_wait);
    idle_restate();
}

void window_set_fullscreen(bool fullscreen)
{
    if (fullscreen == (glfwGetWindowMonitor(window.handle) != NULL)) return;
    Place place = window_placement();
    GLFWmonitor *monitor = fullscreen ? current_monitor() : NULL;
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window.handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    else if (!fullscreen)
        glfwSetWindowMonitor(window.handle, NULL, place.x, place.y, place.width, place.height, 0);
    window_after_fullscreen_change();
}

Place window_placement(void)
{
    Place *place = &window.windowed;
    if (!glfwGetWindowMonitor(window.handle) &&
        !glfwGetWindowAttrib(window.handle, GLFW_ICONIFIED)) {
        if (!window.on_wayland) glfwGetWindowPos(window.handle, &place->x, &place->y);
        glfwGetWindowSize(window.handle, &place->width, &place->height);
    }
    return *place;
}

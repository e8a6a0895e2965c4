/* The window is a canvas that fills the page. This opens it, and starts the game. */
#include "platform/web/backend.h"

#include <emscripten.h>
#include <emscripten/html5.h>

/* clang-format off */
EM_JS(void, page_set_fullscreen, (bool wanted), { Module.page.setFullscreen(!!wanted); })
EM_JS(void, page_keep_awake, (bool awake), { Module.page.keepAwake(!!awake); })
EM_JS(bool, page_is_for_fingers, (void), { return matchMedia("(pointer: coarse)").matches; })
/* clang-format on */

static struct {
    Place placement;
    Devices devices;
    bool awake, fullscreen;
} window;

static EM_BOOL on_focus(int type, const EmscriptenFocusEvent *event, void *unused)
{
    (void)event, (void)unused;
    frames_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = type == EMSCRIPTEN_EVENT_FOCUS});
    return false;
}

/* Leaving fullscreen pauses the game: the player may have pressed Escape, which the page never
 * sees. */
EMSCRIPTEN_KEEPALIVE void window_fullscreen_changed(bool fullscreen, bool has_escape)
{
    window.devices.escape_is_taken = !has_escape;
    if (window.fullscreen && !fullscreen) window_interrupt();
    window.fullscreen = fullscreen;
    frames_push((DeviceEvent){.kind = DEVICE_FULLSCREEN, .down = fullscreen});
}

GlFunction window_gl_function(const char *name)
{
    (void)name;
    return NULL; /* WebGL is linked in */
}

const Devices *window_devices(void)
{
    return &window.devices;
}

void window_set_vsync(bool vsync)
{
    (void)vsync;
}

int window_refresh_rate(void)
{
    return 0;
}

void window_keep_awake(bool awake)
{
    if (awake != window.awake) page_keep_awake(awake);
    window.awake = awake;
}

/* An input method works only in the page's text field, which PageState places. */
void window_set_typing(bool typing)
{
    (void)typing;
}

void window_set_fullscreen(bool fullscreen)
{
    window.fullscreen = fullscreen;
    page_set_fullscreen(fullscreen);
}

Place window_placement(void)
{
    return window.placement;
}

static bool open_context(void)
{
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false; /* the renderer brings its own */
    wanted.enableExtensionsByDefault = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CANVAS, &wanted);
    return context > 0 && emscripten_webgl_make_context_current(context) == 0;
}

static void attach_callbacks(void)
{
    const char *page = EMSCRIPTEN_EVENT_TARGET_WINDOW;
    emscripten_set_focus_callback(page, NULL, false, on_focus);
    emscripten_set_blur_callback(page, NULL, false, on_focus);
    keyboard_attach(&window.devices);
    pointer_attach(&window.devices);
}

const char *main_loop_run(const WindowDesc *desc, const AppHooks *hooks)
{
    window.placement = desc->placement;
    window.devices.touch_first = page_is_for_fingers();
    if (desc->exact_size)
        emscripten_set_element_css_size(CANVAS, desc->placement.width, desc->placement.height);
    frames_init(&window.devices);
    if (!open_context())
        return "This browser has no WebGL 2, which the game needs. It may be switched off: look "
               "for hardware acceleration in the browser's settings.";
    if (!hooks->init(hooks->app)) {
        hooks->shutdown(hooks->app);
        return NULL;
    }
    frames_start(hooks);
    attach_callbacks();
    window_set_fullscreen(desc->fullscreen);
    emscripten_exit_with_live_runtime(); /* it keeps the callers' stack frames alive */
}

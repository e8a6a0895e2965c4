/* When frames run, and at what size. The browser owns the main loop, so frames are requested from
 * it: one after another while the picture changes, and otherwise on an event or a slow timer. */
#include "platform/os/clock.h"
#include "platform/pacer.h"
#include "platform/web/backend.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>

enum {
    PAD_POLL_MS = 8,     /* so that a tap between two slow frames is seen */
    EARLY_MICROS = 4000, /* under a frame limit, use the nearest of the display's frames */
};

/* clang-format off */
EM_JS(void, page_drew, (void), { Module.page.drew(); })
EM_JS(void, page_failed, (void), { Module.page.failed(); })
/* clang-format on */

static struct {
    AppHooks hooks;
    Devices *devices;
    int width, height; /* of the canvas, in pixels */
    Pacer pacer;
    bool frame_requested;
    long alarm, pad_timer; /* the ids of timers, or 0 */
    bool running, hidden, context_lost;
} frames;

static void fit_canvas(void)
{
    double width = 0;
    double height = 0;
    double scale = emscripten_get_device_pixel_ratio();
    emscripten_get_element_css_size(CANVAS, &width, &height);
    int pixels_wide = (int)lround(width * scale);
    int pixels_high = (int)lround(height * scale);
    frames.devices->scale = (float)scale;
    if (pixels_wide == frames.width && pixels_high == frames.height) return;
    frames.width = pixels_wide;
    frames.height = pixels_high;
    emscripten_set_canvas_element_size(CANVAS, pixels_wide, pixels_high);
    event_queue_push((DeviceEvent){.kind = DEVICE_EXPOSED});
}

static EM_BOOL on_animation_frame(double time, void *unused);

static void request_frame(void)
{
    if (frames.frame_requested || !frames.running) return;
    if (frames.alarm) emscripten_clear_timeout(frames.alarm);
    frames.alarm = 0;
    frames.frame_requested = true;
    emscripten_request_animation_frame(on_animation_frame, NULL);
}

static void poll_pads(void *unused)
{
    int64_t began = clock_micros();
    bool wanted = frames.running && !frames.hidden && pads_poll(frames.devices->pads);
    event_queue_caught_up(began);
    if (!event_queue_is_empty()) request_frame();
    if (wanted == (frames.pad_timer != 0)) return;
    if (!wanted) emscripten_clear_interval(frames.pad_timer);
    frames.pad_timer = wanted ? emscripten_set_interval(poll_pads, PAD_POLL_MS, unused) : 0;
}

static void run_frame(void)
{
    poll_pads(NULL);
    FrameResult result = event_queue_run_frame(&frames.hooks);
    if (result.drew) page_drew();
    pacer_plan(&frames.pacer, clock_micros(), result.frames_per_second, result.drew);
    if (!result.frames_per_second && !frames.pacer.asleep) frames.pacer.due = 0;
    if (!result.quit) return;
    window_close();
    page_failed(); /* a page has no Quit */
}

static void on_alarm(void *unused)
{
    (void)unused;
    frames.alarm = 0;
    request_frame();
}

/* A hidden page gets no animation frames, so nothing runs until it is shown again. */
static EM_BOOL on_animation_frame(double time, void *unused)
{
    (void)time;
    if (frames.running &&
        (frames.pacer.asleep || clock_micros() >= frames.pacer.due - EARLY_MICROS)) {
        fit_canvas();
        run_frame();
    }
    frames.frame_requested = false;
    if (frames.pacer.asleep)
        frames.alarm = emscripten_set_timeout(
            on_alarm, (double)(frames.pacer.due - clock_micros()) / 1000, unused);
    else
        request_frame();
    return false;
}

void frames_push(DeviceEvent event)
{
    if (!frames.running) return;
    event_queue_push(event);
    request_frame();
}

EMSCRIPTEN_KEEPALIVE void window_interrupt(void)
{
    if (!frames.running) return;
    frames_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = false});
    run_frame();
    frames_push((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
}

static EM_BOOL on_visibility(int type, const EmscriptenVisibilityChangeEvent *event, void *unused)
{
    (void)type, (void)unused;
    frames.hidden = event->hidden;
    if (frames.hidden) window_interrupt();
    frames_push((DeviceEvent){.kind = DEVICE_EXPOSED});
    return false;
}

static EM_BOOL on_resize(int type, const EmscriptenUiEvent *event, void *unused)
{
    (void)type, (void)event, (void)unused;
    request_frame();
    return false;
}

/* Returning true from a loss asks the browser to bring the context back. */
static EM_BOOL on_context(int type, const void *reserved, void *unused)
{
    (void)reserved, (void)unused;
    frames.context_lost = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST;
    if (frames.context_lost)
        window_interrupt();
    else
        frames_push((DeviceEvent){.kind = DEVICE_GRAPHICS_RESET});
    return true;
}

EMSCRIPTEN_KEEPALIVE void window_close(void)
{
    if (!frames.running) return;
    frames.running = false;
    frames.hooks.shutdown(frames.hooks.app);
}

void window_framebuffer_size(int *width, int *height)
{
    bool can_draw = !frames.hidden && !frames.context_lost;
    *width = can_draw ? frames.width : 0;
    *height = can_draw ? frames.height : 0;
}

void frames_init(Devices *devices)
{
    frames.devices = devices;
    fit_canvas();
}

void frames_start(const AppHooks *hooks)
{
    frames.hooks = *hooks;
    frames.running = true;
    emscripten_set_resize_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, NULL, false, on_resize);
    emscripten_set_visibilitychange_callback(NULL, false, on_visibility);
    emscripten_set_webglcontextlost_callback(CANVAS, NULL, false, on_context);
    emscripten_set_webglcontextrestored_callback(CANVAS, NULL, false, on_context);
    request_frame();
}

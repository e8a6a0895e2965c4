#include "platform/main_loop.h"

#include "platform/glfw/event_queue.h"
#include "platform/glfw/glfw_window.h"
#include "platform/glfw/pacer.h"
#include "platform/os/clock.h"
#include "platform/os/signals.h"

#include <stddef.h>

static void run_frames(const AppHooks *hooks)
{
    Pacer pacer = {0};
    FrameResult result;
    do {
        window_wait(pacer.due, pacer.asleep);
        for (DeviceEvent event; event_queue_pop(&event);) hooks->event(hooks->app, &event);
        result = hooks->frame(hooks->app);
        if (result.drew) window_swap();
        pacer_plan(&pacer, clock_micros(), result.frames_per_second, result.drew);
    } while (!result.quit && !window_should_close() && !signals_quit_requested());
}

const char *main_loop_run(const WindowDesc *window, const AppHooks *hooks)
{
    signals_catch_quit();
    const char *problem = window_open(window);
    if (problem) return problem;
    if (hooks->init(hooks->app)) run_frames(hooks);
    hooks->shutdown(hooks->app);
    window_close();
    return NULL;
}

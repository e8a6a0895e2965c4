/* Opens the window, and then waits for events and runs frames in turn. */
#include "platform/glfw/backend.h"
#include "platform/os/clock.h"
#include "platform/os/signals.h"
#include "platform/pacer.h"

enum {
    POLL_MICROS = 4000,      /* between polls while the game is animating */
    IDLE_PAD_MICROS = 12000, /* between polls of the pads while it is idle */
};

static Devices devices;

const Devices *window_devices(void)
{
    return &devices;
}

/* Queues events until `deadline` or, with `wake`, until there is one. Polling often gives events
 * accurate times, and catches a pad's tap that is shorter than a frame. */
static void wait_for_events(GLFWwindow *handle, int64_t deadline, bool wake)
{
    for (int64_t pause = 0;;) {
        int64_t began = clock_micros();
        if (pause > 0)
            glfwWaitEventsTimeout((double)pause * 1e-6);
        else
            glfwPollEvents();
        bool has_pads = pads_poll(devices.pads);
        event_queue_caught_up(began);

        pause = deadline - clock_micros();
        if (pause <= 0 || glfwWindowShouldClose(handle) || (wake && !event_queue_is_empty()))
            return;
        int64_t longest = !wake ? POLL_MICROS : has_pads ? IDLE_PAD_MICROS : pause;
        if (pause > longest) pause = longest;
    }
}

static void run_frames(GLFWwindow *handle, const AppHooks *hooks)
{
    Pacer pacer = {0};
    FrameResult result;
    do {
        wait_for_events(handle, pacer.due, pacer.asleep);
        result = event_queue_run_frame(hooks);
        if (result.drew) glfwSwapBuffers(handle);
        int rate = result.frames_per_second;
        if (window_swaps_wait()) rate = pacer_rate_under_vsync(rate, window_refresh_rate());
        pacer_plan(&pacer, clock_micros(), rate, result.drew);
    } while (!result.quit && !glfwWindowShouldClose(handle) && !signals_quit_requested());
}

const char *main_loop_run(const WindowDesc *desc, const AppHooks *hooks)
{
    signals_catch_quit();
    GLFWwindow *handle = NULL;
    const char *problem = window_open(desc, &handle);
    if (problem) return problem;
    window_events_attach(handle, &devices);
    window_show(desc->fullscreen);
    if (hooks->init(hooks->app)) run_frames(handle, hooks);
    window_end_play();
    hooks->shutdown(hooks->app);
    glfwTerminate();
    event_queue_free();
    return NULL;
}

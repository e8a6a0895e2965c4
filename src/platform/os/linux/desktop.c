#include "platform/os/desktop.h"

#include "platform/os/jobs.h"
#include "platform/os/linux/session_bus.h"

#include <xcb/screensaver.h>

/* Each has its own job, so that a bus that hangs does not hold up the other. */
typedef struct {
    void (*take)(void);
    void (*release)(void);
    Job job;
    atomic_bool wanted;
    bool taken;
} Inhibitor;

/* Only the jobs use these. */
static SessionBus bus;
static xcb_connection_t *x_server;

static void take_desktop(void)
{
    static const BusMethod INHIBIT = {"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                      "org.freedesktop.ScreenSaver", "Inhibit"};
    session_bus_open(&bus);
    /* Wait for the reply: the service must register us before it can notice that we have left. */
    session_bus_call(&bus, &INHIBIT, "Wellfall", "A game is on");
}

/* By the service's specification, leaving the bus ends the inhibition. */
static void release_desktop(void)
{
    session_bus_close(&bus);
}

/* XCB ignores requests on a connection that has failed. */
static void take_x11(void)
{
    x_server = xcb_connect(NULL, NULL);
    xcb_screensaver_suspend(x_server, true);
    xcb_flush(x_server);
}

static void release_x11(void)
{
    xcb_disconnect(x_server);
}

static void follow(void *context)
{
    Inhibitor *inhibitor = context;
    if (inhibitor->taken == inhibitor->wanted) return;
    inhibitor->taken = !inhibitor->taken;
    (inhibitor->taken ? inhibitor->take : inhibitor->release)();
}

static void request(Inhibitor *inhibitor, bool wanted)
{
    if (inhibitor->wanted == wanted) return;
    inhibitor->wanted = wanted;
    job_request(&inhibitor->job, follow, inhibitor);
}

void idle_inhibit_desktop(bool inhibit)
{
    static Inhibitor desktop = {.take = take_desktop, .release = release_desktop};
    request(&desktop, inhibit);
}

void idle_restate(void)
{
}

void idle_inhibit_x11(bool inhibit)
{
    static Inhibitor x11 = {.take = take_x11, .release = release_x11};
    request(&x11, inhibit);
}

/* Shift's shortcuts are left to the desktop's own settings. */
void shift_shortcuts_suspend(bool suspend)
{
    (void)suspend;
}

void native_window_end_topmost(void *handle)
{
    (void)handle;
}

/* On X11, GLFW reports a key even if an input method has taken it: see KeyPress in x11_window.c. */
void native_window_attach_input_method(void *handle, bool attached)
{
    (void)handle, (void)attached;
}

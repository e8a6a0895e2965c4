#include "platform/os/motion_wish.h"

#include "platform/os/jobs.h"
#include "platform/os/linux/session_bus.h"

static atomic_bool reduced;

static void ask_portal(void *unused)
{
    (void)unused;
    /* ReadOne replaces it, but version 1 of the interface lacks that. */
    static const BusMethod READ = {"org.freedesktop.portal.Desktop",
                                   "/org/freedesktop/portal/desktop",
                                   "org.freedesktop.portal.Settings", "Read"};
    SessionBus bus;
    session_bus_open(&bus);
    /* The standard key is recent. GNOME's portals have long passed on its own. */
    reduced =
        session_bus_call(&bus, &READ, "org.freedesktop.appearance", "reduced-motion") == 1 ||
        session_bus_call(&bus, &READ, "org.gnome.desktop.interface", "enable-animations") == 0;
    session_bus_close(&bus);
}

bool motion_wish_is_reduced(void)
{
    return reduced;
}

void motion_wish_refresh(void)
{
    static Job job;
    job_request(&job, ask_portal, NULL);
}

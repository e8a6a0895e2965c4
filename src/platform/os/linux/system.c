#include "platform/os/system.h"

#include "platform/os/jobs.h"
#include "platform/os/linux/session_bus.h"
#include "platform/os/motion_wish.h"

#include <stdlib.h>

const char SYSTEM_NAME[] = "Linux";
const char PATH_SEPARATORS[] = "/";

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : "";
}

/* By the XDG Base Directory Specification: an empty or relative variable counts as unset. */
void system_folder(SystemFolder kind, char path[PATH_SIZE])
{
    static const struct {
        const char *variable, *in_home;
    } FOLDERS[] = {[FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
                   [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
                   [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"}};
    char base[PATH_SIZE];
    const char *chosen = absolute_variable(FOLDERS[kind].variable);
    paths_join(base, absolute_variable("HOME"), FOLDERS[kind].in_home);
    paths_join(path, *chosen ? chosen : base, "wellfall");
}

bool system_reserves_name(const char *name)
{
    (void)name;
    return false;
}

static atomic_bool reduced_motion;

static void ask_portal(void *unused)
{
    (void)unused;
    /* Read is superseded by ReadOne, but version 1 of the interface has only Read. */
    static const BusMethod READ = {"org.freedesktop.portal.Desktop",
                                   "/org/freedesktop/portal/desktop",
                                   "org.freedesktop.portal.Settings", "Read"};
    SessionBus bus;
    session_bus_open(&bus);
    /* The standard key is recent, so GNOME's own older key is tried too. */
    reduced_motion =
        session_bus_call(&bus, &READ, "org.freedesktop.appearance", "reduced-motion") == 1 ||
        session_bus_call(&bus, &READ, "org.gnome.desktop.interface", "enable-animations") == 0;
    session_bus_close(&bus);
}

bool motion_wish_is_reduced(void)
{
    return reduced_motion;
}

void motion_wish_refresh(void)
{
    static Job job;
    job_request(&job, ask_portal, NULL);
}

#include "platform/os/system.h"

#include "base/span.h"
#include "platform/os/jobs.h"
#include "platform/os/linux/session_bus.h"
#include "platform/os/motion_wish.h"
#include "platform/os/storage.h"

#include <stdlib.h>
#include <string.h>

const char SYSTEM_NAME[] = "Linux";
const char PATH_SEPARATORS[] = "/";

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : "";
}

/* user-dirs.dirs has a line XDG_DOWNLOAD_DIR="$HOME/NAME", or one with an absolute path. */
static void find_downloads(const char *config, char path[PATH_SIZE])
{
    static const char KEY[] = "\nXDG_DOWNLOAD_DIR=\"";
    char name[PATH_SIZE];
    FileData file;
    paths_join(name, config, "user-dirs.dirs");
    const char *line =
        storage_read_text(name, 1 << 16, &file).kind ? NULL : strstr((char *)file.bytes, KEY);
    span_copy(span_before(span_of(line ? line + strlen(KEY) : "$HOME/Downloads"), "\"\n"), name,
              sizeof name);
    free(file.bytes);
    bool in_home = strncmp(name, "$HOME/", 6) == 0;
    paths_join(path, in_home ? absolute_variable("HOME") : name, in_home ? name + 6 : "");
    if (*path != '/' || !storage_changed_ms(path)) paths_join(path, absolute_variable("HOME"), "");
}

/* By the XDG Base Directory Specification: an empty or relative variable counts as unset. */
void system_folder(SystemFolder kind, char path[PATH_SIZE])
{
    static const struct {
        const char *variable, *in_home;
    } FOLDERS[] = {[FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
                   [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
                   [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
                   [FOLDER_DOWNLOADS] = {"XDG_CONFIG_HOME", ".config"}};
    char base[PATH_SIZE];
    const char *chosen = absolute_variable(FOLDERS[kind].variable);
    paths_join(base, absolute_variable("HOME"), FOLDERS[kind].in_home);
    if (kind == FOLDER_DOWNLOADS)
        find_downloads(*chosen ? chosen : base, path);
    else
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

/* A page has no signals, and no way to read the system's fonts. */
#include "platform/os/system.h"

#include "platform/os/motion_wish.h"
#include "platform/os/signals.h"
#include "platform/os/system_fonts.h"

#include <emscripten.h>

const char SYSTEM_NAME[] = "Browser";
const char PATH_SEPARATORS[] = "/";

/* page/files.js saves every file that is in a folder. */
void system_folder(SystemFolder kind, char path[PATH_SIZE])
{
    static const char *const FOLDERS[] = {[FOLDER_CONFIG] = "config",
                                          [FOLDER_DATA] = "data",
                                          [FOLDER_CACHE] = "cache",
                                          [FOLDER_DOWNLOADS] = ""};
    paths_join(path, FOLDERS[kind], "");
}

bool system_reserves_name(const char *name)
{
    (void)name;
    return false;
}

void signals_survive_failed_writes(void)
{
}

void signals_catch_quit(void)
{
}

bool signals_quit_requested(void)
{
    return false;
}

void signals_end_if_caught(void)
{
}

const unsigned char *system_fonts_find(uint32_t character, int skip, size_t *size, int *face)
{
    (void)character, (void)skip, (void)size, (void)face;
    return NULL;
}

void system_fonts_close(void)
{
}

/* clang-format off */
EM_JS(bool, page_reduces_motion, (void), {
    if (!Module.motionQuery) Module.motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
    return Module.motionQuery.matches;
})
/* clang-format on */

bool motion_wish_is_reduced(void)
{
    return page_reduces_motion();
}

void motion_wish_refresh(void)
{
}

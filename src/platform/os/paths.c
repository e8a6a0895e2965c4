#include "platform/os/paths.h"

#include "platform/os/system.h"

#include <stdio.h>
#include <string.h>

static bool locate(char path[PATH_SIZE], SystemFolder kind, const char *name)
{
    char folder[PATH_SIZE];
    system_folder(kind, folder);
    return paths_join(path, folder, name);
}

bool paths_config(char path[PATH_SIZE], const char *name)
{
    return locate(path, FOLDER_CONFIG, name);
}

bool paths_data(char path[PATH_SIZE], const char *name)
{
    return locate(path, FOLDER_DATA, name);
}

bool paths_cache(char path[PATH_SIZE], const char *name)
{
    return locate(path, FOLDER_CACHE, name);
}

bool paths_downloads(char path[PATH_SIZE], const char *name)
{
    return locate(path, FOLDER_DOWNLOADS, name);
}

bool paths_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    const char *slash = *paths_name(folder) && *name ? "/" : "";
    bool joined = *folder && snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) < PATH_SIZE;
    if (!joined) path[0] = '\0';
    for (char *at = strchr(path, '/'); at; at = strchr(at + 1, '/')) *at = PATH_SEPARATORS[0];
    return joined;
}

const char *paths_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, PATH_SEPARATORS));) path = slash + 1;
    return path;
}

const char *paths_folder(char folder[PATH_SIZE], const char *path)
{
    snprintf(folder, PATH_SIZE, "%.*s.", (int)(paths_name(path) - path), path);
    return folder;
}

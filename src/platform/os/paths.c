#include "platform/os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : "";
}

static bool locate(char path[PATH_SIZE], const char *variable, const char *in_home,
                   const char *name)
{
    char base[PATH_SIZE];
    char folder[PATH_SIZE];
    const char *chosen = absolute_variable(variable);
    paths_join(base, absolute_variable("HOME"), in_home);
    paths_join(folder, *chosen ? chosen : base, "wellfall");
    return paths_join(path, folder, name);
}

bool paths_config(char path[PATH_SIZE], const char *name)
{
    return locate(path, "XDG_CONFIG_HOME", ".config", name);
}

bool paths_data(char path[PATH_SIZE], const char *name)
{
    return locate(path, "XDG_DATA_HOME", ".local/share", name);
}

bool paths_cache(char path[PATH_SIZE], const char *name)
{
    return locate(path, "XDG_CACHE_HOME", ".cache", name);
}

bool paths_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] != '/' && *name ? "/" : "";
    bool joined = length && snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) < PATH_SIZE;
    if (!joined) path[0] = '\0';
    return joined;
}

const char *paths_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

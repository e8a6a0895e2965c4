/* Where the game keeps its files. Nothing here touches the disk: folders are made when something
 * is first written into them. */
#pragma once

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* These give the path of `name` in the game's settings folder or data folder, or the folder itself
 * if the name is empty. They return false, with an empty path, if the system has no such folder or
 * the path is too long. */
bool paths_config(char path[PATH_SIZE], const char *name);
bool paths_data(char path[PATH_SIZE], const char *name);

/* The same for the cache folder, which can be deleted at any time. */
bool paths_cache(char path[PATH_SIZE], const char *name);

/* The same for the user's own folder of downloads. It reads the desktop's settings to find that. */
bool paths_downloads(char path[PATH_SIZE], const char *name);

/* FOLDER/NAME, with the system's own slashes. Returns false, and leaves the path empty, if it is
 * too long or has no folder. */
bool paths_join(char path[PATH_SIZE], const char *folder, const char *name);

/* What follows the last slash. */
const char *paths_name(const char *path);

/* A path to the folder that `path` lies in. Returns `folder`. */
const char *paths_folder(char folder[PATH_SIZE], const char *path);

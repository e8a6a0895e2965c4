/* What the game knows about the system that it was built for. */
#pragma once

#include "platform/os/paths.h"

/* As the platform field of a gamepad mapping names it. */
extern const char SYSTEM_NAME[];

/* What may stand between the folders of a path. The first is the usual one. */
extern const char PATH_SEPARATORS[];

typedef enum { FOLDER_CONFIG, FOLDER_DATA, FOLDER_CACHE, FOLDER_DOWNLOADS } SystemFolder;

/* The folder of that kind, which need not exist. It is empty if there is none. */
void system_folder(SystemFolder kind, char path[PATH_SIZE]);

/* Whether a file cannot have that name, as "Aux.ini" on Windows, which is a device. */
bool system_reserves_name(const char *name);

/* What the command line asks of the window, for one run. */
#pragma once

#include <stdint.h>

enum { NOT_GIVEN = -1 };

/* A number is NOT_GIVEN, and a path NULL, where the settings decide. */
typedef struct {
    int size[2];
    int64_t fullscreen, quality, fps, world;
    const char *trace, *record, *server;
} AppOptions;

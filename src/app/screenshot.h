/* F12. A job encodes and writes the PNG, so that no frame waits for it. */
#pragma once

#include "platform/os/jobs.h"
#include "render/renderer.h"
#include "ui/services.h"

/* It starts as {0}. */
typedef struct {
    Job job;
    bool started; /* until it is collected, the fields below belong to the job */
    Picture picture;
    char path[PATH_SIZE], made[PATH_SIZE];
    Error result;
} Screenshot;

/* Saves the frame just drawn as a new file in the data folder. Returns false, for the caller to try
 * again, while the last one is still being written. */
bool screenshot_take(Screenshot *shot, Services *services, const Renderer *renderer);

/* Tells the player how it went, once it is written. */
void screenshot_collect(Screenshot *shot, Services *services);

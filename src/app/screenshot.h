/* F12. A job encodes and writes the PNG, so that no frame waits for it. */
#pragma once

#include "platform/os/jobs.h"
#include "render/renderer.h"
#include "ui/ui.h"

/* It starts as {0}. */
typedef struct {
    Job job;
    bool started; /* until it is collected, the fields below belong to the job */
    Picture picture;
    char path[PATH_SIZE], made[PATH_SIZE];
    Error result;
} Screenshot;

/* Of the frame just drawn, as a new file in the data folder. */
void screenshot_take(Screenshot *shot, Ui *ui, const Renderer *renderer);

/* Tells the player how it went, once it is written or, with `wait`, in any case. */
void screenshot_collect(Screenshot *shot, Ui *ui, bool wait);

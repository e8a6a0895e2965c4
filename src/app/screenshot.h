/* F12. A thread encodes and writes the PNG, so that no frame waits for it. */
#pragma once

#include "platform/os/thread.h"
#include "render/renderer.h"
#include "ui/ui.h"

/* It starts as {0}. */
typedef struct {
    Thread *thread; /* while it is not NULL, the fields below are its own */
    Picture picture;
    char path[PATH_SIZE], made[PATH_SIZE];
    Error result;
} Screenshot;

/* Of the frame just drawn, as a new file in the data folder. */
void screenshot_take(Screenshot *shot, Ui *ui, const Renderer *renderer);

/* Tells the player how it went, once it is written or, with `wait`, in any case. */
void screenshot_collect(Screenshot *shot, Ui *ui, bool wait);

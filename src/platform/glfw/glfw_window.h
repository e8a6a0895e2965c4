/* The calls on the window that only the main loop makes. */
#pragma once

#include "platform/window.h"

/* Returns NULL, with an OpenGL 3.3 core context current, or else the reason why not. */
const char *window_open(const WindowDesc *desc);
void window_close(void);

/* Puts events in the queue until `deadline`, by clock_micros, looking at least once. With `wake` it
 * returns as soon as there is one. */
void window_wait(int64_t deadline, bool wake);

bool window_should_close(void);
void window_swap(void);

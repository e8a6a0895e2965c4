/* The game's one window, which main_loop.h opens. */
#pragma once

#include "platform/events.h"
#include "platform/placement.h"

typedef struct {
    const char *title;
    Place placement;
    bool exact_size; /* keep the size even if no monitor can show it all */
    bool fullscreen;
} WindowDesc;

typedef void (*GlFunction)(void);
GlFunction window_gl_function(const char *name);

const Devices *window_devices(void);

/* In pixels. It can be 0x0, and need not be the size of the window. */
void window_framebuffer_size(int *width, int *height);

void window_set_vsync(bool vsync);

/* Of the monitor that the window is on; 60 if it does not say. */
int window_refresh_rate(void);

/* Fills the monitor that the window is on, and later comes back to the same place. */
void window_set_fullscreen(bool fullscreen);

/* Where the window is, or was before it filled the screen. */
Place window_placement(void);

/* The game's one window, with its OpenGL context and its devices. */
#pragma once

#include "platform/events.h"
#include "platform/placement.h"

typedef struct {
    const char *title;
    Place placement;
    bool exact_size; /* keep the size even if no monitor can show it all */
    bool fullscreen;
} WindowDesc;

/* Returns NULL, with an OpenGL 3.3 core context current, or else the reason why not. */
const char *window_open(const WindowDesc *desc);
void window_close(void);

typedef void (*GlFunction)(void);
GlFunction window_gl_function(const char *name);

/* Collects events until `deadline`, by clock_micros, and at least once. With `wake` it returns as
 * soon as there is one. */
void window_wait(int64_t deadline, bool wake);

/* Takes the events that were collected, oldest first. */
bool window_next_event(DeviceEvent *event);

const Devices *window_devices(void);
bool window_should_close(void);

/* In pixels. It can be 0x0, and need not be the size of the window. */
void window_framebuffer_size(int *width, int *height);

void window_swap(void);
void window_set_vsync(bool vsync);

/* Of the monitor that the window is on; 60 if it does not say. */
int window_refresh_rate(void);

/* Fills the monitor that the window is on, and later comes back to the same place. */
void window_set_fullscreen(bool fullscreen);

/* Where the window is, or was before it filled the screen. */
Place window_placement(void);

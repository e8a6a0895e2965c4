/* The game's one window, which main_loop.h opens. */
#pragma once

#include "platform/events.h"
#include "platform/host.h"
#include "platform/placement.h"

typedef struct {
    const char *title;
    Place placement;
    bool exact_size; /* keep the size even if no monitor can show it all */
    bool scaled;     /* unless it is exact, the size grows with the desktop's scale */
    bool fullscreen;
} WindowDesc;

typedef void (*GlFunction)(void);
GlFunction window_gl_function(const char *name);

const Devices *window_devices(void);
Host window_host(void);

/* In pixels. It can be 0x0, and need not be the size of the window. */
void window_framebuffer_size(int *width, int *height);

/* It has no effect on Wayland, where the picture never tears. */
void window_set_vsync(bool vsync);

/* The refresh rate of the window's monitor, or of the fastest one on Wayland, where that is
 * unknown. It is 60 if the monitor does not say, and 0 in a browser, which paces frames itself. It
 * is cheap enough to call every frame. */
int window_refresh_rate(void);

/* Whether the desktop should be kept from idling. Repeating the same value costs nothing. */
void window_keep_awake(bool awake);

/* Call it when a screen starts or stops taking text. An input method (IME) gets the keys only while
 * it is true. It starts as false. */
void window_set_typing(bool typing);

/* Fills the monitor that the window is on, and later comes back to the same place. */
void window_set_fullscreen(bool fullscreen);

/* Where the window is, or was before it filled the screen. */
Place window_placement(void);

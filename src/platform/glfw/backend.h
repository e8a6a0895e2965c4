/* What the files of the GLFW back end share. Nothing outside this folder includes it. Calls run one
 * way: from main_loop.c, through window_events.c, to window.c. */
#pragma once

#include "platform/event_queue.h"

#include <GLFW/glfw3.h>

/* Creates the window, hidden. Returns NULL, or the reason why it could not. */
const char *window_open(const WindowDesc *desc, GLFWwindow **handle);

/* Installs the callbacks that turn GLFW's input into events and keep the key labels current. */
void window_events_attach(GLFWwindow *handle, Devices *devices);

/* Also makes its OpenGL 3.3 core context current. */
void window_show(bool fullscreen);

/* Whether vsync was asked of the driver, which may ignore it. */
bool window_swaps_wait(void);

/* Makes window_refresh_rate look again, as the window or the monitors have changed. */
void window_forget_rate(void);

/* Call it whenever the window may have entered or left fullscreen. */
void window_after_fullscreen_change(void);

void window_focus_changed(bool focused);

/* Gives the desktop its Shift shortcuts back. Call it before exit. */
void window_end_play(void);

/* The handle that platform/os/desktop.h takes. */
void *native_handle(GLFWwindow *handle);

/* GLFW has no events for joysticks, so this polls them, updates `pads` and queues what changed.
 * Returns whether any is present. */
bool pads_poll(PadInfo pads[MAX_PADS]);

/* The clipboard's text, which lasts until the next call. */
const char *window_clipboard(void);

/* While it is allowed, Ctrl+V and Shift+Insert give DEVICE_TEXT. */
void window_events_allow_paste(bool allowed);

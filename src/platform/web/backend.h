/* What the files of the browser's back end share. Nothing outside this folder includes it. Calls
 * run one way: from window.c, through keyboard.c, pointer.c and host.c, to frames.c and pads.c.
 * The part that is JavaScript is in page/, and C reaches it as Module.page. */
#pragma once

#include "platform/event_queue.h"

#define CANVAS "#game"

/* Sizes the canvas. From now on, frames keep the scale and the pads in `devices` up to date. */
void frames_init(Devices *devices);

/* Call it once the game's init has succeeded. Events that come earlier are dropped. */
void frames_start(const AppHooks *hooks);

/* Queues the event, and asks for a frame if the game is asleep. */
void frames_push(DeviceEvent event);

/* As of the last frame. */
const PageState *host_page_state(void);

/* These install the callbacks that turn the page's input into events. */
void keyboard_attach(Devices *devices);
void pointer_attach(const Devices *devices);

/* Browsers have no events for a pad's buttons, so this polls them, updates `pads` and queues what
 * changed. Returns whether any is present. */
bool pads_poll(PadInfo pads[MAX_PADS]);

/* The page calls these. */
void window_fullscreen_changed(bool fullscreen, bool has_escape);
void window_interrupt(void); /* pauses the game, in a frame of its own */
void window_close(void);     /* saves all that is unsaved, and ends the game */
void keyboard_set_label(const char *code, const char *label);
void host_open_file(const char *path, bool is_challenge);
void host_set_text(const char *text);
void host_end_text(void);
void host_go_back(void);
void pointer_wheel(float clicks);
bool pointer_pinch(float spread); /* returns whether the game takes it */

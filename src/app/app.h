/* The game in a window: it joins the platform, the Ui, the renderer and the sound. */
#pragma once

#include "app/screenshot.h"
#include "app/trace.h"
#include "audio/audio.h"
#include "cli/options.h"
#include "platform/glfw/pacer.h"
#include "render/renderer.h"

typedef struct {
    Ui ui;
    DrawLists lists;
    Renderer *renderer;
    Audio *audio;
    Trace trace;
    Screenshot screenshot;
    Pacer pacer;
    const Options *options;
    DisplayOptions display; /* as the window has them */
    int refresh_rate;
    int64_t frames;
    int draw_calls; /* in the last frame */
} App;

/* Opens the window, calls `begin` to open the first screen, and then `run`. Returns an exit status,
 * having reported any failure; so do the two that it calls. */
int app_main(const Options *options, int (*begin)(App *app), int (*run)(App *app));

/* Waits until a frame is due, takes the input, moves everything on and draws. Returns false once
 * it is time to quit. */
bool app_frame(App *app);

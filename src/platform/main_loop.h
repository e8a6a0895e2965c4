/* The platform owns the main loop, and calls the game. So a platform that cannot block, such as a
 * browser, needs only its own version of this function and of window.h. */
#pragma once

#include "platform/window.h"

typedef struct {
    bool drew;             /* if false, there is no swap, and the loop slows down */
    int frames_per_second; /* at most, or 0 for no limit */
    bool quit;
} FrameResult;

typedef struct {
    bool (*init)(void *app); /* with the OpenGL context current; false ends the run */
    void (*event)(void *app, const DeviceEvent *event);
    FrameResult (*frame)(void *app); /* after the events that came since the last one */
    void (*shutdown)(void *app);     /* also after a failed init, while the window is still open */
    void *app;
} AppHooks;

/* Opens the window, and runs until the game or the player ends it. Returns NULL or, having called
 * no hook, the reason why there is no window. In a browser it does not return once the game has
 * started: the page calls the hooks from then on. */
const char *main_loop_run(const WindowDesc *desc, const AppHooks *hooks);

/* The frame limiter. Vsync does nothing on some drivers and for hidden windows, so the game keeps
 * its own rate, and it sleeps once the picture has stopped changing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}, which makes a frame due at once. */
typedef struct {
    int64_t due;
    int64_t last_change;
    bool asleep; /* any event should end the wait */
} Pacer;

/* The frame rate to give pacer_plan while vsync is on. A limit equal to the display's rate is
 * raised a little, so that the display sets the pace. */
int pacer_rate_under_vsync(int frames_per_second, int refresh_rate);

/* Call after each frame. A rate of 0 has no limit. */
void pacer_plan(Pacer *pacer, int64_t now, int frames_per_second, bool changed);

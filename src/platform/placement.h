/* Where a window stands among the monitors. Plain geometry, in screen coordinates. */
#pragma once

enum { UNPLACED = -1000000 }; /* as x and y: leave the place to the window manager */

typedef struct {
    int x, y, width, height;
} Place;

/* The monitor that shows most of the window; the first if none shows any. */
int placement_monitor(Place window, const Place *monitors, int count);

/* The window, shrunk and moved by the least that puts all of it on its monitor. */
Place placement_on_screen(Place window, const Place *monitors, int count);

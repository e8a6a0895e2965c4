#include "platform/placement.h"

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

static int overlap(int a, int a_length, int b, int b_length)
{
    return greater(0, lesser(a + a_length, b + b_length) - greater(a, b));
}

int placement_monitor(Place window, const Place *monitors, int count)
{
    int best = 0;
    int most = 0;
    for (int i = 0; i < count; i++) {
        int area = overlap(window.x, window.width, monitors[i].x, monitors[i].width) *
                   overlap(window.y, window.height, monitors[i].y, monitors[i].height);
        if (area <= most) continue;
        most = area;
        best = i;
    }
    return best;
}

Place placement_on_screen(Place window, const Place *monitors, int count)
{
    if (count == 0) return window;
    Place monitor = monitors[placement_monitor(window, monitors, count)];
    window.width = lesser(window.width, monitor.width);
    window.height = lesser(window.height, monitor.height);
    if (window.x == UNPLACED) return window;
    window.x = greater(monitor.x, lesser(window.x, monitor.x + monitor.width - window.width));
    window.y = greater(monitor.y, lesser(window.y, monitor.y + monitor.height - window.height));
    return window;
}

#include "platform/glfw/event_queue.h"

#include "platform/os/clock.h"

#include <stb_ds.h>

static DeviceEvent *events;
static int64_t looked;

void event_queue_push(DeviceEvent event)
{
    event.time = clock_micros();
    event.not_before = looked;
    arrput(events, event);
}

void event_queue_looked(int64_t time)
{
    looked = time;
}

bool event_queue_is_empty(void)
{
    return arrlen(events) == 0;
}

bool event_queue_pop(DeviceEvent *event)
{
    if (event_queue_is_empty()) return false;
    *event = events[0];
    arrdel(events, 0);
    return true;
}

void event_queue_free(void)
{
    arrfree(events);
}

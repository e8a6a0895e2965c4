#include "platform/glfw/event_queue.h"

#include "platform/os/clock.h"

#include <stdlib.h>

static struct {
    DeviceEvent *events;
    size_t next, count, capacity;
    int64_t looked;
} queue;

void event_queue_push(DeviceEvent event)
{
    if (queue.count == queue.capacity) {
        size_t capacity = queue.capacity ? 2 * queue.capacity : 256;
        DeviceEvent *grown = realloc(queue.events, capacity * sizeof *grown);
        if (!grown) return;
        queue.events = grown;
        queue.capacity = capacity;
    }
    event.time = clock_micros();
    event.not_before = queue.looked;
    queue.events[queue.count++] = event;
}

void event_queue_looked(int64_t time)
{
    queue.looked = time;
}

bool event_queue_is_empty(void)
{
    return queue.next == queue.count;
}

bool event_queue_pop(DeviceEvent *event)
{
    if (event_queue_is_empty()) {
        queue.next = queue.count = 0;
        return false;
    }
    *event = queue.events[queue.next++];
    return true;
}

void event_queue_free(void)
{
    free(queue.events);
    queue.events = NULL;
    queue.next = queue.count = queue.capacity = 0;
}

/* The one queue into which the window's callbacks and the pads' polling put their events. */
#pragma once

#include "platform/events.h"

/* Stamps the event with its two times. The queue grows rather than lose a release. */
void event_queue_push(DeviceEvent event);

/* Notes that everything that happened before `time` has been pushed. */
void event_queue_looked(int64_t time);

bool event_queue_is_empty(void);
bool event_queue_pop(DeviceEvent *event);
void event_queue_free(void);

/* Whole messages, first in and first out. It starts as {0}. */
#pragma once

#include "base/bytes.h"

typedef struct {
    Bytes bytes;
    size_t taken;
} MessageQueue;

static inline size_t message_queue_size(const MessageQueue *queue)
{
    return queue->bytes.size - queue->taken;
}

static inline void message_queue_add(MessageQueue *queue, const void *bytes, size_t size)
{
    bytes_put_varint(&queue->bytes, size);
    bytes_put(&queue->bytes, bytes, size);
}

/* Appends the oldest to `message`. Returns false if there is none. */
static inline bool message_queue_take(MessageQueue *queue, Bytes *message)
{
    if (!message_queue_size(queue)) return false;
    Reader reader = {queue->bytes.at + queue->taken, queue->bytes.at + queue->bytes.size, false};
    size_t size = (size_t)reader_varint(&reader);
    bytes_put(message, reader.at, size);
    queue->taken = (size_t)(reader.at - queue->bytes.at) + size;
    if (!message_queue_size(queue)) queue->taken = queue->bytes.size = 0;
    return true;
}

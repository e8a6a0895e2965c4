/* What a client needs of a network: the calls of platform/os/websocket.h, or a stand-in for them.
 */
#pragma once

#include "platform/os/websocket.h"

typedef struct {
    void *(*open)(void *context, const WebSocketTarget *target);
    WebSocketState (*state)(void *socket);
    bool (*receive)(void *socket, Bytes *message);
    void (*send)(void *socket, const void *bytes, size_t size);
    void (*close)(void *socket);
    void *context;
} Transport;

extern const Transport WEBSOCKET_TRANSPORT;

/* A WebSocket client for binary messages, on each system's own library. No call waits, but for
 * websockets_finish. Certificates are always checked. */
#pragma once

#include "base/bytes.h"

typedef struct WebSocket WebSocket;

typedef struct {
    bool secure;
    const char *host; /* a name, or an address without brackets */
    int port;
    const char *path;
    size_t largest_message; /* a larger one closes the socket */
} WebSocketTarget;

typedef enum {
    WEBSOCKET_CONNECTING,
    WEBSOCKET_OPEN,
    WEBSOCKET_CLOSED, /* or never opened, for a reason that is not known */
    WEBSOCKET_UNKNOWN_HOST,
    WEBSOCKET_UNTRUSTED, /* its certificate */
    WEBSOCKET_NO_LIBRARY,
} WebSocketState;

/* Unread messages and unsent ones are each limited to this, past which the socket closes. */
enum { WEBSOCKET_LARGEST_QUEUE = 1 << 20 };

WebSocket *websocket_open(const WebSocketTarget *target);

/* It stays WEBSOCKET_OPEN until every message that came has been received. */
WebSocketState websocket_state(WebSocket *socket);

/* Replaces the content of `message` with the next one. Returns false if there is none. */
bool websocket_receive(WebSocket *socket, Bytes *message);

void websocket_send(WebSocket *socket, const void *bytes, size_t size);

/* What was sent still goes out, as long as websockets_service is called. */
void websocket_close(WebSocket *socket);

/* Moves every socket's bytes. It costs nothing before the first is opened. */
void websockets_service(void);

/* Before the program ends: gives the sockets that were closed a moment to send the rest. */
void websockets_finish(void);

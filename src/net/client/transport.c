#include "net/client/transport.h"

static void *open_socket(void *unused, const WebSocketTarget *target)
{
    (void)unused;
    return websocket_open(target);
}

static WebSocketState socket_state(void *socket)
{
    return websocket_state(socket);
}

static bool receive(void *socket, Bytes *message)
{
    return websocket_receive(socket, message);
}

static void send_message(void *socket, const void *bytes, size_t size)
{
    websocket_send(socket, bytes, size);
}

static void close_socket(void *socket)
{
    websocket_close(socket);
}

const Transport WEBSOCKET_TRANSPORT = {open_socket,  socket_state, receive,
                                       send_message, close_socket, NULL};

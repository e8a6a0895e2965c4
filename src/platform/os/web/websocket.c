/* On the browser's WebSocket, which page/socket.js holds. A browser does not say why one failed. */
#include "platform/os/websocket.h"

#include "base/memory.h"

#include <emscripten.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
EM_JS(void, page_open_socket, (void *id, const char *url, size_t largest, size_t largest_queue), {
    Module.sockets.set(id, new Module.page.Socket(UTF8ToString(url), largest, largest_queue));
})
EM_JS(int, page_socket_state, (void *id), { return Module.sockets.get(id).state(); })
EM_JS(int, page_receive, (void *id, void *bytes), {
    const message = Module.sockets.get(id).receive();
    if (message) HEAPU8.set(message, bytes);
    return message ? message.length : -1;
})
EM_JS(void, page_send, (void *id, const void *bytes, size_t size), {
    Module.sockets.get(id).send(HEAPU8.slice(bytes, bytes + size));
})
EM_JS(void, page_close_socket, (void *id), {
    Module.sockets.get(id).close();
    Module.sockets.delete(id);
})
/* clang-format on */

struct WebSocket {
    size_t largest_message;
};

WebSocket *websocket_open(const WebSocketTarget *target)
{
    char url[1024];
    snprintf(url, sizeof url, strchr(target->host, ':') ? "%s://[%s]:%d%s" : "%s://%s:%d%s",
             target->secure ? "wss" : "ws", target->host, target->port, target->path);
    WebSocket *socket = NEW(WebSocket);
    socket->largest_message = target->largest_message;
    page_open_socket(socket, url, target->largest_message, WEBSOCKET_LARGEST_QUEUE);
    return socket;
}

WebSocketState websocket_state(WebSocket *socket)
{
    return (WebSocketState)page_socket_state(socket);
}

bool websocket_receive(WebSocket *socket, Bytes *message)
{
    message->size = 0;
    bytes_reserve(message, socket->largest_message);
    int size = page_receive(socket, message->at);
    if (size >= 0) message->size = (size_t)size;
    return size >= 0;
}

void websocket_send(WebSocket *socket, const void *bytes, size_t size)
{
    page_send(socket, bytes, size);
}

void websocket_close(WebSocket *socket)
{
    page_close_socket(socket);
    free(socket);
}

void websockets_service(void)
{
}

void websockets_finish(void)
{
}

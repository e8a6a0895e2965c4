/* On WinHTTP, which calls back on threads of its own. One lock covers every socket. It is
 * recursive, since a callback may also come from within the call that asked for it. */
#include "platform/os/websocket.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/message_queue.h"
#include "platform/os/windows/wide.h"

#include <stdio.h>
#include <windows.h>
#include <winhttp.h>

enum { READ_SIZE = 4096, LINGER_MICROS = 2000000, FINISH_MS = 200 };

struct WebSocket {
    HINTERNET connection, request, stream;
    int live_handles; /* of the last two, which may call back until they say that they are gone */
    bool shut;        /* the handles are being closed, and may not be used */
    WebSocketState state;
    int64_t abandoned_at;

    size_t largest_message;
    uint8_t fragment[READ_SIZE];
    Bytes begun, sending;
    MessageQueue inbox, outbox;
};

static struct {
    HINTERNET session;
    CRITICAL_SECTION lock;
    bool has_lock;
    WebSocket **abandoned; /* a growable array */
} net;

static void fail(WebSocket *socket, DWORD error)
{
    static const DWORD UNTRUSTED[] = {
        ERROR_WINHTTP_SECURE_FAILURE, ERROR_WINHTTP_SECURE_CHANNEL_ERROR,
        ERROR_WINHTTP_SECURE_INVALID_CA, ERROR_WINHTTP_SECURE_CERT_CN_INVALID,
        ERROR_WINHTTP_SECURE_CERT_DATE_INVALID};
    if (socket->state > WEBSOCKET_OPEN) return;
    socket->state =
        error == ERROR_WINHTTP_NAME_NOT_RESOLVED ? WEBSOCKET_UNKNOWN_HOST : WEBSOCKET_CLOSED;
    for (int i = 0; i < COUNT_OF(UNTRUSTED); i++)
        if (error == UNTRUSTED[i]) socket->state = WEBSOCKET_UNTRUSTED;
}

static void read_next(WebSocket *socket)
{
    DWORD size = 0;
    WINHTTP_WEB_SOCKET_BUFFER_TYPE type = WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE;
    DWORD error =
        WinHttpWebSocketReceive(socket->stream, socket->fragment, READ_SIZE, &size, &type);
    if (error) fail(socket, error);
}

static void write_next(WebSocket *socket)
{
    socket->sending.size = 0;
    if (!message_queue_take(&socket->outbox, &socket->sending)) return;
    DWORD error =
        WinHttpWebSocketSend(socket->stream, WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE,
                             socket->sending.at, (DWORD)socket->sending.size);
    if (error) fail(socket, error);
}

/* It fails unless the server has answered 101. */
static void upgrade(WebSocket *socket)
{
    socket->stream = WinHttpWebSocketCompleteUpgrade(socket->request, (DWORD_PTR)socket);
    if (!socket->stream) {
        fail(socket, 0);
        return;
    }
    socket->live_handles++;
    socket->state = WEBSOCKET_OPEN;
    read_next(socket);
}

static void take_fragment(WebSocket *socket, const WINHTTP_WEB_SOCKET_STATUS *status)
{
    if (status->eBufferType > WINHTTP_WEB_SOCKET_BINARY_FRAGMENT_BUFFER_TYPE ||
        socket->begun.size + status->dwBytesTransferred > socket->largest_message ||
        message_queue_size(&socket->inbox) > WEBSOCKET_LARGEST_QUEUE) {
        fail(socket, 0);
        return;
    }
    bytes_put(&socket->begun, socket->fragment, status->dwBytesTransferred);
    if (status->eBufferType == WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE) {
        message_queue_add(&socket->inbox, socket->begun.at, socket->begun.size);
        socket->begun.size = 0;
    }
    read_next(socket);
}

static void take_event(WebSocket *socket, DWORD event, const void *details)
{
    switch (event) {
    case WINHTTP_CALLBACK_STATUS_SENDREQUEST_COMPLETE:
        if (!WinHttpReceiveResponse(socket->request, NULL)) fail(socket, GetLastError());
        break;
    case WINHTTP_CALLBACK_STATUS_HEADERS_AVAILABLE: upgrade(socket); break;
    case WINHTTP_CALLBACK_STATUS_READ_COMPLETE: take_fragment(socket, details); break;
    case WINHTTP_CALLBACK_STATUS_WRITE_COMPLETE: write_next(socket); break;
    case WINHTTP_CALLBACK_STATUS_REQUEST_ERROR:
        fail(socket, ((const WINHTTP_ASYNC_RESULT *)details)->dwError);
        break;
    default: break;
    }
}

static void CALLBACK on_event(HINTERNET handle, DWORD_PTR context, DWORD event, void *details,
                              DWORD size)
{
    (void)handle, (void)size;
    WebSocket *socket = (WebSocket *)context; /* NOLINT(performance-no-int-to-ptr) */
    if (!socket) return;
    EnterCriticalSection(&net.lock);
    if (event == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING)
        socket->live_handles--;
    else if (!socket->shut && socket->state <= WEBSOCKET_OPEN)
        take_event(socket, event, details);
    LeaveCriticalSection(&net.lock);
}

static bool open_session(void)
{
    if (!net.has_lock) InitializeCriticalSection(&net.lock);
    net.has_lock = true;
    if (net.session) return true;
    net.session =
        WinHttpOpen(L"Wellfall", WINHTTP_ACCESS_TYPE_NO_PROXY, NULL, NULL, WINHTTP_FLAG_ASYNC);
    if (net.session)
        WinHttpSetStatusCallback(
            net.session, on_event,
            WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
    return net.session;
}

static bool send_request(WebSocket *socket, const WebSocketTarget *target)
{
    char host[PATH_SIZE];
    snprintf(host, sizeof host, strchr(target->host, ':') ? "[%s]" : "%s", target->host);
    socket->connection =
        WinHttpConnect(net.session, wide_text(host).text, (INTERNET_PORT)target->port, 0);
    if (!socket->connection) return false;
    socket->request =
        WinHttpOpenRequest(socket->connection, L"GET", wide_text(target->path).text, NULL, NULL,
                           NULL, target->secure ? WINHTTP_FLAG_SECURE : 0);
    DWORD_PTR context = (DWORD_PTR)socket;
    if (!socket->request ||
        !WinHttpSetOption(socket->request, WINHTTP_OPTION_CONTEXT_VALUE, &context, sizeof context))
        return false;
    socket->live_handles++;
    DWORD unwanted =
        WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
    return WinHttpSetOption(socket->request, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted,
                            sizeof unwanted) &&
           WinHttpSetOption(socket->request, WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, NULL, 0) &&
           WinHttpSendRequest(socket->request, NULL, 0, NULL, 0, 0, context);
}

WebSocket *websocket_open(const WebSocketTarget *target)
{
    WebSocket *socket = NEW(WebSocket);
    socket->largest_message = target->largest_message;
    bool has_session = open_session();
    EnterCriticalSection(&net.lock);
    if (!has_session || !send_request(socket, target)) fail(socket, GetLastError());
    LeaveCriticalSection(&net.lock);
    return socket;
}

WebSocketState websocket_state(WebSocket *socket)
{
    EnterCriticalSection(&net.lock);
    WebSocketState state = message_queue_size(&socket->inbox) ? WEBSOCKET_OPEN : socket->state;
    LeaveCriticalSection(&net.lock);
    return state;
}

bool websocket_receive(WebSocket *socket, Bytes *message)
{
    message->size = 0;
    EnterCriticalSection(&net.lock);
    bool received = message_queue_take(&socket->inbox, message);
    LeaveCriticalSection(&net.lock);
    return received;
}

void websocket_send(WebSocket *socket, const void *bytes, size_t size)
{
    EnterCriticalSection(&net.lock);
    if (message_queue_size(&socket->outbox) > WEBSOCKET_LARGEST_QUEUE) fail(socket, 0);
    if (socket->state == WEBSOCKET_OPEN) {
        message_queue_add(&socket->outbox, bytes, size);
        if (!socket->sending.size) write_next(socket);
    }
    LeaveCriticalSection(&net.lock);
}

void websocket_close(WebSocket *socket)
{
    socket->abandoned_at = clock_micros();
    arrput(net.abandoned, socket);
}

/* Closes its handles once all is sent, and frees it once they are gone. Returns true then. */
static bool settle(WebSocket *socket)
{
    EnterCriticalSection(&net.lock);
    bool gone = socket->shut && !socket->live_handles;
    bool shuts = !socket->shut && (socket->state != WEBSOCKET_OPEN || !socket->sending.size ||
                                   clock_micros() - socket->abandoned_at > LINGER_MICROS);
    socket->shut |= shuts;
    LeaveCriticalSection(&net.lock);
    HINTERNET handles[] = {socket->stream, socket->request, socket->connection};
    for (size_t i = 0; shuts && i < sizeof handles / sizeof(HINTERNET); i++)
        if (handles[i]) WinHttpCloseHandle(handles[i]);
    if (!gone) return false;
    bytes_free(&socket->begun);
    bytes_free(&socket->sending);
    bytes_free(&socket->inbox.bytes);
    bytes_free(&socket->outbox.bytes);
    free(socket);
    return true;
}

void websockets_service(void)
{
    for (int i = LENGTH_OF(net.abandoned) - 1; i >= 0; i--)
        if (settle(net.abandoned[i])) arrdelswap(net.abandoned, (size_t)i);
}

void websockets_finish(void)
{
    for (int i = 0; i < FINISH_MS && LENGTH_OF(net.abandoned) > 0; i++) {
        websockets_service();
        clock_sleep(1000);
    }
}

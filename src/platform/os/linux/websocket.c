/* On libwebsockets, which is loaded at first use so that a game that stays offline starts no later.
 */
#include "platform/os/websocket.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"
#include "platform/os/linux/shared_library.h"
#include "platform/os/message_queue.h"

#include <libwebsockets.h>
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

/* clang-format off */
#define FUNCTIONS(X) X(lws_set_log_level) X(lws_create_context) X(lws_client_connect_via_info) \
    X(lws_service) X(lws_write) X(lws_callback_on_writable) X(lws_is_final_fragment) \
    X(lws_get_opaque_user_data) X(lws_set_opaque_user_data) X(lws_set_timeout)
/* clang-format on */

enum { MOST_ADDRESSES = 4, PASSES = 3, LINGER_SECONDS = 2, FINISH_MS = 200 };

struct WebSocket {
    bool secure;
    char host[256], path[256];
    int port;
    size_t largest_message;

    Job lookup; /* which fills in the addresses, as that may take seconds */
    char addresses[MOST_ADDRESSES][INET6_ADDRSTRLEN];
    int address_count, tried;

    struct lws *wsi;
    WebSocketState state;
    bool abandoned;
    Bytes begun; /* a message that is partly here */
    MessageQueue inbox, outbox;
};

static struct {
    struct {
        FUNCTIONS(FUNCTION_FIELD)
    } lws;
    Job loader;
    bool asked;
    struct lws_context *context;
    WebSocket **unsettled; /* a growable array of those that are yet to connect, or to be freed */
    bool active;           /* something happened in this pass */
} net;

static int take_fragment(WebSocket *socket, const void *bytes, size_t size)
{
    if (socket->begun.size + size > socket->largest_message ||
        message_queue_size(&socket->inbox) > WEBSOCKET_LARGEST_QUEUE)
        return -1;
    bytes_put(&socket->begun, bytes, size);
    if (!net.lws.lws_is_final_fragment(socket->wsi)) return 0;
    message_queue_add(&socket->inbox, socket->begun.at, socket->begun.size);
    socket->begun.size = 0;
    return 0;
}

static int write_message(WebSocket *socket)
{
    static Bytes message;
    message.size = 0;
    bytes_put(&message, (uint8_t[LWS_PRE]){0}, LWS_PRE);
    if (!message_queue_take(&socket->outbox, &message)) return socket->abandoned ? -1 : 0;
    if (net.lws.lws_write(socket->wsi, message.at + LWS_PRE, message.size - LWS_PRE,
                          LWS_WRITE_BINARY) < 0)
        return -1;
    if (socket->abandoned || message_queue_size(&socket->outbox))
        net.lws.lws_callback_on_writable(socket->wsi);
    return 0;
}

static void let_go(WebSocket *socket)
{
    net.lws.lws_set_opaque_user_data(socket->wsi, NULL);
    socket->wsi = NULL;
    if (socket->state == WEBSOCKET_OPEN) socket->state = WEBSOCKET_CLOSED;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    (void)user;
    WebSocket *socket = wsi ? net.lws.lws_get_opaque_user_data(wsi) : NULL;
    if (!socket) return 0;
    net.active = true;
    switch (reason) {
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
        if (!size) socket->state = WEBSOCKET_UNTRUSTED; /* OpenSSL's verdict, which stands */
        return !size;
    case LWS_CALLBACK_CLIENT_ESTABLISHED: socket->state = WEBSOCKET_OPEN; return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE: return take_fragment(socket, in, size);
    case LWS_CALLBACK_CLIENT_WRITEABLE: return write_message(socket);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY: let_go(socket); return 0;
    default: return 0;
    }
}

#ifdef WELLFALL_STATIC_WEBSOCKETS
#define FUNCTION_ADDRESS(name) name,
static bool load_functions(void)
{
    net.lws = (__typeof__(net.lws)){FUNCTIONS(FUNCTION_ADDRESS)};
    return true;
}

/* OpenSSL was built to look where Debian keeps its roots. Fedora and its kin keep them here. */
static const char *more_roots(void)
{
    static const char BUNDLE[] = "/etc/pki/tls/certs/ca-bundle.crt";
    return access(BUNDLE, R_OK) == 0 ? BUNDLE : NULL;
}
#else
static bool load_functions(void)
{
    return LOAD_LIBRARY(WELLFALL_WEBSOCKETS_LIBRARY, FUNCTIONS, &net.lws);
}

static const char *more_roots(void)
{
    return NULL;
}
#endif

/* Reading the roots takes a few frames. */
static void load(void *unused)
{
    static const struct lws_protocols PROTOCOLS[] = {{"wellfall", on_event, .rx_buffer_size = 4096},
                                                     {0}};
    (void)unused;
    if (!load_functions()) return;
    net.lws.lws_set_log_level(0, NULL);
    net.context = net.lws.lws_create_context(
        &(struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                            .protocols = PROTOCOLS,
                                            .options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT,
                                            .client_ssl_ca_filepath = more_roots(),
                                            .http_proxy_address = "", /* and not $http_proxy */
                                            .gid = -1,
                                            .uid = -1});
}

static void look_up(void *context)
{
    WebSocket *socket = context;
    struct addrinfo *found = NULL;
    if (getaddrinfo(socket->host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) !=
        0)
        return;
    for (const struct addrinfo *each = found; each && socket->address_count < MOST_ADDRESSES;
         each = each->ai_next)
        socket->address_count +=
            getnameinfo(each->ai_addr, each->ai_addrlen, socket->addresses[socket->address_count],
                        INET6_ADDRSTRLEN, NULL, 0, NI_NUMERICHOST) == 0;
    freeaddrinfo(found);
}

WebSocket *websocket_open(const WebSocketTarget *target)
{
    WebSocket *socket = NEW(WebSocket);
    *socket = (WebSocket){target->secure, .port = target->port,
                          .largest_message = target->largest_message};
    snprintf(socket->host, sizeof socket->host, "%s", target->host);
    snprintf(socket->path, sizeof socket->path, "%s", target->path);
    if (!net.asked) job_start(&net.loader, load, NULL);
    net.asked = true;
    job_start(&socket->lookup, look_up, socket);
    arrput(net.unsettled, socket);
    return socket;
}

/* The certificate is checked against `host`, less its port. */
static void connect_to_next(WebSocket *socket)
{
    char host[sizeof socket->host + 16];
    bool usual_port = socket->port == (socket->secure ? 443 : 80);
    snprintf(host, sizeof host, strchr(socket->host, ':') ? "[%s]" : "%s", socket->host);
    if (!usual_port) snprintf(host + strlen(host), 8, ":%d", socket->port);
    const struct lws_client_connect_info info = {
        .context = net.context,
        .address = socket->addresses[socket->tried++],
        .port = socket->port,
        .ssl_connection = (socket->secure ? LCCSCF_USE_SSL : 0) | LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .path = socket->path,
        .host = host,
        .alpn = "http/1.1",
        .local_protocol_name = "wellfall",
        .opaque_user_data = socket,
        .pwsi = &socket->wsi};
    if (!net.lws.lws_client_connect_via_info(&info)) socket->wsi = NULL;
}

/* Returns true once there is nothing more to do for it here. */
static bool settle(WebSocket *socket)
{
    if (job_busy(&socket->lookup)) return false;
    if (socket->abandoned) {
        if (socket->wsi) return false;
        bytes_free(&socket->begun);
        bytes_free(&socket->inbox.bytes);
        bytes_free(&socket->outbox.bytes);
        free(socket);
        return true;
    }
    if (socket->state != WEBSOCKET_CONNECTING || socket->wsi) return socket->state;
    if (net.context && socket->tried < socket->address_count)
        connect_to_next(socket);
    else
        socket->state = !net.context            ? WEBSOCKET_NO_LIBRARY
                        : socket->address_count ? WEBSOCKET_CLOSED
                                                : WEBSOCKET_UNKNOWN_HOST;
    return false;
}

void websockets_service(void)
{
    if (!net.asked || job_busy(&net.loader)) return;
    for (int i = LENGTH_OF(net.unsettled) - 1; i >= 0; i--)
        if (settle(net.unsettled[i])) arrdelswap(net.unsettled, (size_t)i);
    net.active = net.context;
    for (int pass = 0; pass < PASSES && net.active; pass++) {
        net.active = false;
        net.lws.lws_service(net.context, -1);
    }
}

void websockets_finish(void)
{
    for (int i = 0; i < FINISH_MS && LENGTH_OF(net.unsettled) > 0; i++) {
        websockets_service();
        clock_sleep(1000);
    }
    job_wait(&net.loader); /* OpenSSL cleans up at exit, and must not be starting then */
}

WebSocketState websocket_state(WebSocket *socket)
{
    return message_queue_size(&socket->inbox) ? WEBSOCKET_OPEN : socket->state;
}

bool websocket_receive(WebSocket *socket, Bytes *message)
{
    message->size = 0;
    return message_queue_take(&socket->inbox, message);
}

static void drop(WebSocket *socket, int seconds)
{
    net.lws.lws_set_timeout(socket->wsi, PENDING_TIMEOUT_USER_OK, seconds);
}

void websocket_send(WebSocket *socket, const void *bytes, size_t size)
{
    if (socket->state != WEBSOCKET_OPEN) return;
    if (message_queue_size(&socket->outbox) > WEBSOCKET_LARGEST_QUEUE) {
        drop(socket, LWS_TO_KILL_ASYNC);
        return;
    }
    message_queue_add(&socket->outbox, bytes, size);
    net.lws.lws_callback_on_writable(socket->wsi);
}

void websocket_close(WebSocket *socket)
{
    bool listed = false;
    for (int i = 0; i < LENGTH_OF(net.unsettled); i++) listed |= net.unsettled[i] == socket;
    if (!listed) arrput(net.unsettled, socket);
    socket->abandoned = true;
    if (!socket->wsi) return;
    drop(socket, socket->state == WEBSOCKET_OPEN ? LINGER_SECONDS : LWS_TO_KILL_ASYNC);
    if (socket->state == WEBSOCKET_OPEN) net.lws.lws_callback_on_writable(socket->wsi);
}

#include "server/http/listener.h"

#include "base/memory.h"
#include "base/words.h"
#include "platform/os/clock.h"
#include "server/http/addresses.h"
#include "server/http/http.h"
#include "server/log.h"

#include <signal.h>
#include <stdatomic.h>

enum {
    READ_SIZE = 256, /* each connection has a buffer of this, which holds most messages whole */
    SOCKETS_PER_PLAYER = 3, /* for an address, whose browsers also load the site */
    SPARE_SOCKETS = 32,
    LONGEST_FAREWELL_SECONDS = 5,

    /* Each pass of the loop costs a little for every socket. So with many, it pauses between
     * passes, and each then finds more to do. */
    PAUSE_MICROS_PER_SOCKET = 4,
    LONGEST_PAUSE_MICROS = 16000,
};

static struct {
    struct lws_context *_Atomic context;
    lws_sorted_usec_list_t timer;
    bool tick_due, has_woken_peers;
    volatile sig_atomic_t signals;
    char complaint[200]; /* the first error of libwebsockets while it starts */
} listener;

static void set_clocks(Hub *hub)
{
    hub->now = clock_micros();
    hub->now_ms = clock_now_ms();
}

static void wake_peer(void *link)
{
    lws_callback_on_writable(link);
    listener.has_woken_peers = true;
}

/* Behind a proxy every socket comes from the proxy, which has limits of its own. */
static int filter_socket(Server *server, int socket)
{
    if (server->sockets >= server->most_sockets) return 1;
    if (server->behind_proxy) return 0;
    char name[ADDRESS_SIZE];
    return hub_address(&server->hub, address_of_socket(socket, name))->sockets >=
           SOCKETS_PER_PLAYER * server->hub.settings.most_per_address + SPARE_SOCKETS;
}

static void count_socket(Server *server, struct lws *wsi)
{
    char name[ADDRESS_SIZE];
    Address *address = hub_address(&server->hub, address_of_socket(lws_get_socket_fd(wsi), name));
    lws_set_opaque_user_data(wsi, address);
    address->sockets++;
    server->sockets++;
}

static void forget_socket(Server *server, struct lws *wsi)
{
    Address *address = lws_get_opaque_user_data(wsi);
    if (!address) return;
    address->sockets--;
    server->sockets--;
}

static void open_peer(Server *server, struct lws *wsi, Connection *connection)
{
    char name[ADDRESS_SIZE];
    http_forget(wsi, connection);
    connection->peer = hub_open_peer(&server->hub, http_client_address(wsi, name), wsi);
}

static void take_fragment(Server *server, struct lws *wsi, Connection *connection,
                          const uint8_t *bytes, size_t size)
{
    Hub *hub = &server->hub;
    Peer *peer = connection->peer;
    Bytes *begun = &connection->bytes;
    bool whole = lws_is_final_fragment(wsi);
    if (!lws_frame_is_binary(wsi)) peer_refuse(hub, peer, REFUSAL_MALFORMED);
    if (begun->size + size + lws_remaining_packet_payload(wsi) > LARGEST_REQUEST)
        peer_refuse(hub, peer, REFUSAL_TOO_LARGE);
    if (peer->closing) return;
    set_clocks(hub);
    if (whole && !begun->size) {
        hub_receive(hub, peer, bytes, size);
        return;
    }
    bytes_put(begun, bytes, size);
    if (!whole) return;
    hub_receive(hub, peer, begun->at, begun->size);
    bytes_free(begun);
}

static int write_notice(Server *server, struct lws *wsi, Peer *peer)
{
    Bytes *message = server_scratch(server);
    if (!peer_next_notice(&server->hub, peer, message)) {
        if (peer->closing) lws_close_reason(wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return peer->closing ? -1 : 0;
    }
    if (lws_write(wsi, message->at + LWS_PRE, message->size - LWS_PRE, LWS_WRITE_BINARY) < 0)
        return -1;
    if (peer->closing || peer_has_notice(peer)) wake_peer(wsi);
    return 0;
}

static int serve_game(struct lws *wsi, enum lws_callback_reasons reason, Connection *connection,
                      void *in, size_t size)
{
    Server *server = server_of(wsi);
    if (reason == LWS_CALLBACK_ESTABLISHED) open_peer(server, wsi, connection);
    if (!connection || !connection->peer) return 0;
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE) return write_notice(server, wsi, connection->peer);
    if (reason == LWS_CALLBACK_RECEIVE) take_fragment(server, wsi, connection, in, size);
    if (reason != LWS_CALLBACK_CLOSED) return 0;
    hub_close_peer(&server->hub, connection->peer);
    bytes_free(&connection->bytes);
    connection->peer = NULL;
    return 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    switch (reason) {
    case LWS_CALLBACK_FILTER_NETWORK_CONNECTION:
        return filter_socket(server_of(wsi), (int)(intptr_t)in);
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED: count_socket(server_of(wsi), wsi); return 0;
    case LWS_CALLBACK_WSI_DESTROY: forget_socket(server_of(wsi), wsi); return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: /* HTTP/2 would put many requests on one socket */
        return words_equal(in, "websocket") ? 0 : -1;
    case LWS_CALLBACK_HTTP: return http_take_request(wsi, user, in);
    case LWS_CALLBACK_HTTP_WRITEABLE: return user ? http_write_body(wsi, user) : 0;
    case LWS_CALLBACK_HTTP_BODY: return user ? http_take_body(wsi, user, in, size) : -1;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION: return user ? http_end_body(wsi, user) : -1;
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        if (user) http_forget(wsi, user);
        return 0;
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLOSED: return serve_game(wsi, reason, user, in, size);
    default: return 0;
    }
}

static void note_complaint(int level, const char *line)
{
    (void)level;
    if (!*listener.complaint)
        snprintf(listener.complaint, sizeof listener.complaint, "%.*s", (int)strcspn(line, "\n"),
                 line);
}

static void count_signal(int number)
{
    (void)number;
    listener.signals = listener.signals + 1;
}

Error listener_open(Server *server, const ListenerSettings *settings, int *port)
{
    static const struct lws_protocols PROTOCOLS[] = {{"wellfall", on_event, sizeof(Connection),
                                                      READ_SIZE,
                                                      .tx_packet_size = 2 * (size_t)LARGEST_WRITE},
                                                     {0}};
    /* A browser answers these pings even for a hidden page. */
    static const lws_retry_bo_t LIVENESS = {.secs_since_valid_ping = 20,
                                            .secs_since_valid_hangup = 45};
    const struct lws_context_creation_info info = {
        .port = settings->port,
        .iface = settings->address,
        .protocols = PROTOCOLS,
        .ssl_cert_filepath = settings->certificate,
        .ssl_private_key_filepath = settings->key,
        .alpn = "http/1.1",
        .retry_and_idle_policy = &LIVENESS,
        .max_http_header_data = 8192,
        .timeout_secs = 10,
        .gid = -1,
        .uid = -1,
        .user = server,
        .options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (settings->certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0) |
                   (strchr(settings->address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6)};
    server->hub.wake = wake_peer;
    Error error = address_check_free(settings->address, settings->port);
    if (error.kind) return error;
    lws_set_log_level(LLL_ERR, note_complaint);
    listener.context = lws_create_context(&info);
    lws_set_log_level(0, NULL); /* its lines would quote what clients send */
    struct lws_vhost *host =
        listener.context ? lws_get_vhost_by_name(listener.context, "default") : NULL;
    if (!host) return error_new(ERROR_FAILED, "%s", listener.complaint);
    *port = lws_get_vhost_listen_port(host);

    struct sigaction action = {.sa_handler = count_signal};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    return SUCCESS;
}

void listener_wake(void)
{
    if (listener.context) lws_cancel_service(listener.context);
}

static void on_timer(lws_sorted_usec_list_t *timer)
{
    listener.tick_due = true;
    lws_sul_schedule(listener.context, 0, timer, on_timer, HUB_TICK);
    listener_wake(); /* or the loop would sleep again before it returns */
}

static void exchange_errands(Server *server)
{
    Hub *hub = &server->hub;
    for (int i = 0; i < LENGTH_OF(hub->errands); i++)
        archive_send(server->archive, &hub->errands[i]);
    arrfree(hub->errands);
    Errand *answers = archive_take_answers(server->archive);
    for (Errand *each = answers; each && each < answers + LENGTH_OF(answers); each++) {
        if (!*each->room)
            http_take_answer(server, each);
        else
            hub_take_answer(hub, each);
        errand_free(each);
    }
    arrfree(answers);
}

static void tick(Server *server, int64_t *ticked_at)
{
    Hub *hub = &server->hub;
    listener.tick_due = false;
    set_clocks(hub);
    if (listener.signals && !hub->closing) {
        log_line("stopping after the matches in play (%d); signal again to stop now",
                 hub_count_matches(hub));
        hub_begin_closing(hub);
    }
    hub_pass_time(hub, hub->now - *ticked_at);
    archive_share_seekers(server->archive, hub->seekers, &hub->seekers_elsewhere);
    *ticked_at = hub->now;
}

void listener_run(Server *server)
{
    Hub *hub = &server->hub;
    int64_t ticked_at = clock_micros();
    int64_t leave_by = INT64_MAX;
    on_timer(&listener.timer);
    while (listener.signals < 2 && hub->now < leave_by) {
        if (listener.tick_due) tick(server, &ticked_at);
        exchange_errands(server);
        if (hub->closing && shlen(hub->rooms) == 0 && (!hub->peers || leave_by == INT64_MAX))
            leave_by = hub->now + (hub->peers ? LONGEST_FAREWELL_SECONDS * SECOND : 0);
        int64_t began = clock_micros();
        listener.has_woken_peers = false;
        lws_service(listener.context, 0);
        if (listener.has_woken_peers) lws_service(listener.context, -1); /* writes what was read */
        int64_t pause = int_min(server->sockets * PAUSE_MICROS_PER_SOCKET, LONGEST_PAUSE_MICROS) -
                        (clock_micros() - began);
        if (pause > 500) clock_sleep(pause);
    }
    hub_close_rooms(hub);
    lws_service(listener.context, -1);
    exchange_errands(server);
}

void listener_close(void)
{
    struct lws_context *context = listener.context;
    listener.context = NULL;
    if (context) lws_context_destroy(context);
}

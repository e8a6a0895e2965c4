#include "loopback.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "server/archive/checks.h"
#include "server/hub/peer.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    Peer *peer;
    WebSocketState state;
} Plug;

Hub hub;
Sql *loopback_database;
int64_t loopback_date_ms;
bool loopback_database_down;

static struct {
    Rng rng;
    Plug **plugs;
    int64_t ticked_at;
    int calls;
    bool down;
} loop;

static uint32_t random_number(void)
{
    return (uint32_t)rng_below(&loop.rng, 1 << 16) << 16 | (uint32_t)rng_below(&loop.rng, 1 << 16);
}

static void random_bytes(void *const bytes, const size_t size)
{
    for (size_t i = 0; i < size; i++) ((uint8_t *)bytes)[i] = (uint8_t)random_number();
}

static void ignore_wake(void *link)
{
}

void loopback_start(uint64_t seed, int64_t now)
{
    static randombytes_implementation seeded = {.random = random_number, .buf = random_bytes};
    randombytes_set_implementation(&seeded);
    if (sodium_init() < 0) abort();
    loop.rng = (Rng){seed};
    loop.calls = loop.down = loopback_database_down = 0;
    loopback_date_ms = clock_now_ms() - now / 1000;
    HubSettings settings = hub_usual_settings();
    hub_init(&hub, &settings, ignore_wake);
    loop.ticked_at = now;
    loopback_pass_time(now);
}

static void unplug(Plug *plug)
{
    if (plug->peer) hub_close_peer(&hub, plug->peer);
    *plug = (Plug){NULL, WEBSOCKET_CLOSED};
}

void loopback_set_down(bool down)
{
    loop.down = down;
    for (int i = 0; down && i < LENGTH_OF(loop.plugs); i++) unplug(loop.plugs[i]);
}

void loopback_stop(void)
{
    loopback_set_down(true);
    hub_free(&hub);
    sql_close(loopback_database);
    loopback_database = NULL;
}

int loopback_calls(void)
{
    return loop.calls;
}

/* While the database is down, what would be spooled waits. */
static void answer_errands(void)
{
    Errand *errands = hub.errands;
    hub.errands = NULL;
    if (errands && !loopback_database && database_open(&loopback_database, ":memory:").kind)
        abort();
    for (Errand *errand = errands; errands && errand < errands + LENGTH_OF(errands); errand++) {
        if (loopback_database_down && errand_is_spooled(errand->kind)) {
            arrput(hub.errands, *errand);
            continue;
        }
        if (loopback_database_down)
            errand->answer = ANSWER_NO_DATABASE;
        else if (check_errand(errand) &&
                 database_do(loopback_database, errand, &(DatabaseLimits){30, 1}).kind)
            abort();
        hub_take_answer(&hub, errand);
        errand_free(errand);
    }
    arrfree(errands);
}

void loopback_pass_time(int64_t now)
{
    hub.now = now + SECOND; /* a time of 0 means "never" there */
    hub.now_ms = loopback_date_ms + now / 1000;
    for (; now - loop.ticked_at >= HUB_TICK; loop.ticked_at += HUB_TICK)
        hub_pass_time(&hub, HUB_TICK);
    answer_errands();
}

static void *open_plug(void *context, const WebSocketTarget *target)
{
    Plug *plug = NEW(Plug);
    loop.calls++;
    plug->state = strcmp(target->host, "localhost") != 0 ? WEBSOCKET_UNKNOWN_HOST
                  : loop.down                            ? WEBSOCKET_CLOSED
                                                         : WEBSOCKET_OPEN;
    if (plug->state == WEBSOCKET_OPEN) plug->peer = hub_open_peer(&hub, "here", plug);
    arrput(loop.plugs, plug);
    return plug;
}

static WebSocketState state_of(void *socket)
{
    Plug *plug = socket;
    if (plug->peer && plug->peer->closing && !peer_has_notice(plug->peer)) unplug(plug);
    return plug->state;
}

static bool receive(void *socket, Bytes *message)
{
    Plug *plug = socket;
    message->size = 0;
    return plug->peer && peer_next_notice(&hub, plug->peer, message);
}

static void send_message(void *socket, const void *bytes, size_t size)
{
    Plug *plug = socket;
    if (plug->peer) hub_receive(&hub, plug->peer, bytes, size);
}

static void close_plug(void *socket)
{
    unplug(socket);
    for (int i = LENGTH_OF(loop.plugs) - 1; i >= 0; i--)
        if (loop.plugs[i] == socket) arrdel(loop.plugs, i);
    free(socket);
}

const Transport LOOPBACK = {open_plug, state_of, receive, send_message, close_plug, NULL};

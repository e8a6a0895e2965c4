#include "tools/load/bad_line.h"

#include "base/memory.h"

typedef struct {
    int64_t due;
    Bytes bytes;
} Parcel;

typedef struct {
    BadLine *line;
    void *inner; /* NULL if the line was down */
    bool cut, silent;
    Parcel *outgoing, *incoming; /* growable arrays */
} BadSocket;

static int64_t up_to(BadLine *line, int64_t micros)
{
    return (int64_t)rng_below(&line->rng, (int)(micros / 1000 + 1)) * 1000;
}

static void post(BadLine *line, Parcel **parcels, const void *bytes, size_t size)
{
    Parcel parcel = {*line->now + line->delay + up_to(line, line->delay / 2), {0}};
    bytes_put(&parcel.bytes, bytes, size);
    arrput(*parcels, parcel);
}

static bool take_due(const BadLine *line, Parcel **parcels, Bytes *message)
{
    if (LENGTH_OF(*parcels) == 0 || (*parcels)->due > *line->now) return false;
    bytes_free(message);
    *message = (*parcels)->bytes;
    arrdel(*parcels, 0);
    return true;
}

static void pass_time(BadSocket *socket)
{
    BadLine *line = socket->line;
    if (line->cut_every && *line->now > line->cut_at && !socket->cut) {
        socket->cut = line->cut_at; /* the first call only sets the time */
        socket->silent = rng_below(&line->rng, 2);
        line->cuts += socket->cut;
        line->up_at = *line->now + (socket->cut ? up_to(line, line->cut_for) : 0);
        line->cut_at = line->up_at + line->cut_every / 2 + up_to(line, line->cut_every);
    }
    Bytes message = {0};
    while (!socket->cut && line->inner.receive(socket->inner, &message))
        post(line, &socket->incoming, message.at, message.size);
    while (!socket->cut && take_due(line, &socket->outgoing, &message))
        line->inner.send(socket->inner, message.at, message.size);
    bytes_free(&message);
}

static void *open_socket(void *context, const WebSocketTarget *target)
{
    BadSocket *socket = NEW(BadSocket);
    BadLine *line = socket->line = context;
    socket->cut = *line->now < line->up_at;
    if (!socket->cut) socket->inner = line->inner.open(line->inner.context, target);
    return socket;
}

static WebSocketState socket_state(void *context)
{
    BadSocket *socket = context;
    if (socket->cut) return socket->silent ? WEBSOCKET_OPEN : WEBSOCKET_CLOSED;
    return LENGTH_OF(socket->incoming) ? WEBSOCKET_OPEN : socket->line->inner.state(socket->inner);
}

static bool receive(void *context, Bytes *message)
{
    BadSocket *socket = context;
    pass_time(socket);
    return !socket->cut && take_due(socket->line, &socket->incoming, message);
}

static void send_message(void *context, const void *bytes, size_t size)
{
    BadSocket *socket = context;
    post(socket->line, &socket->outgoing, bytes, size);
}

static void close_socket(void *context)
{
    BadSocket *socket = context;
    const Transport *inner = &socket->line->inner;
    for (int i = 0; i < LENGTH_OF(socket->outgoing); i++) {
        Bytes *last = &socket->outgoing[i].bytes;
        if (!socket->cut) inner->send(socket->inner, last->at, last->size);
        bytes_free(last);
    }
    for (int i = 0; i < LENGTH_OF(socket->incoming); i++) bytes_free(&socket->incoming[i].bytes);
    if (socket->inner) inner->close(socket->inner);
    arrfree(socket->outgoing);
    arrfree(socket->incoming);
    free(socket);
}

Transport bad_line_transport(BadLine *line)
{
    return (Transport){open_socket, socket_state, receive, send_message, close_socket, line};
}

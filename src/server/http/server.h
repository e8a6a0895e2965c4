/* The running server: its hub, its archive and its site, on one loop of libwebsockets. */
#pragma once

#include "server/archive/archive.h"
#include "server/http/site.h"
#include "server/hub/hub.h"

#include <libwebsockets.h>

enum { LARGEST_WRITE = 16384 };

/* A request for a replay, which waits for the archive. */
typedef struct {
    int64_t ticket;
    struct lws *connection;
} Fetch;

typedef struct {
    Hub hub;
    Archive *archive;
    Site site;
    bool behind_proxy;
    int sockets, most_sockets;
    Fetch *fetches; /* a growable array */
    int64_t last_ticket;
    Bytes scratch; /* for what is being written, after LWS_PRE bytes */
} Server;

/* What libwebsockets keeps for each connection, zeroed at first. It may be used for several HTTP
 * requests, and then become a WebSocket. */
typedef struct {
    Peer *peer;
    Bytes bytes;       /* a message that is partly here, or a body that is this connection's own */
    const Bytes *body; /* that is being sent */
    size_t sent;
    enum { FETCH_NONE, FETCH_DONE, FETCH_FAILED } fetched; /* an answer that is yet to be sent */
} Connection;

static inline Server *server_of(struct lws *connection)
{
    return lws_context_user(lws_get_context(connection));
}

/* Empties the scratch buffer, but for the room that libwebsockets needs before a write. */
static inline Bytes *server_scratch(Server *server)
{
    server->scratch.size = 0;
    bytes_reserve(&server->scratch, LWS_PRE + LARGEST_WRITE);
    server->scratch.size = LWS_PRE;
    return &server->scratch;
}

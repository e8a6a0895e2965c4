/* The running server: its hub, its archive and its site, on one loop of libwebsockets. */
#pragma once

#include "server/archive/archive.h"
#include "server/http/api.h"
#include "server/http/site.h"
#include "server/hub/hub.h"

#include <libwebsockets.h>

enum { LARGEST_WRITE = 16384 };

/* A request that waits for the archive. */
typedef struct {
    int64_t ticket;
    struct lws *connection;
    ApiCall call;
} Fetch;

typedef struct {
    Hub hub;
    Archive *archive;
    Site site;
    bool behind_proxy, secure;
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
    bool head_only;
    bool posting; /* `bytes` has an upload so far, unless `status` refuses it */
    bool body_ended;
    unsigned status; /* of a reply that is yet to be sent, with `bytes` as its body */
    const char *type;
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

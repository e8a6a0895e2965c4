#include "server/http/http.h"

#include "base/memory.h"
#include "server/http/metrics.h"

enum { MOST_FETCHES = 256, FETCH_SECONDS = 10, WRITE_SECONDS = 30 };

#define REPLAYS "/api/replays/"
#define PLAIN_TEXT "text/plain; charset=utf-8"
#define JSON "application/json"

typedef struct {
    unsigned status;
    const char *type;
    const Bytes *body;
    const char *tag;
    bool gzipped;
} Response;

static int add_header(struct lws *wsi, const char *name, const char *value, uint8_t **at,
                      uint8_t *end)
{
    return lws_add_http_header_by_name(wsi, (const uint8_t *)name, (const uint8_t *)value,
                                       (int)strlen(value), at, end);
}

/* A client that reads nothing for so long is dropped. */
static void await_writable(struct lws *wsi)
{
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, WRITE_SECONDS);
    lws_callback_on_writable(wsi);
}

static int respond(struct lws *wsi, Connection *connection, Response response, bool with_body)
{
    uint8_t *start = server_scratch(server_of(wsi))->at + LWS_PRE;
    uint8_t *at = start;
    uint8_t *end = start + LARGEST_WRITE;
    if (lws_add_http_common_headers(wsi, response.status, response.type, response.body->size, &at,
                                    end) ||
        add_header(wsi, "cache-control:", response.tag ? "no-cache" : "no-store", &at, end) ||
        add_header(wsi, "x-content-type-options:", "nosniff", &at, end) ||
        (response.tag && (add_header(wsi, "etag:", response.tag, &at, end) ||
                          add_header(wsi, "vary:", "accept-encoding", &at, end))) ||
        (response.gzipped && add_header(wsi, "content-encoding:", "gzip", &at, end)) ||
        lws_finalize_write_http_header(wsi, start, &at, end))
        return 1;
    connection->body = response.body;
    connection->sent = with_body ? 0 : response.body->size;
    await_writable(wsi);
    return 0;
}

static bool is_get(struct lws *wsi)
{
    return lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) > 0;
}

static int respond_with_text(struct lws *wsi, Connection *connection, unsigned status,
                             const char *type, const char *text)
{
    bytes_put(&connection->bytes, text, strlen(text));
    return respond(wsi, connection, (Response){status, type, .body = &connection->bytes},
                   !lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI));
}

static bool header_has(struct lws *wsi, enum lws_token_indexes header, const char *text)
{
    char value[256];
    return lws_hdr_copy(wsi, value, sizeof value, header) > 0 && strstr(value, text);
}

static int respond_with_file(struct lws *wsi, Connection *connection, const SiteFile *file)
{
    bool known = header_has(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, file->tag);
    bool gzipped = file->gzipped.size && header_has(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, "gzip");
    return respond(wsi, connection,
                   (Response){known ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK, file->type,
                              gzipped ? &file->gzipped : &file->plain, file->tag, gzipped},
                   is_get(wsi) && !known);
}

static int refuse_replay(struct lws *wsi, Connection *connection, bool for_now)
{
    return respond_with_text(
        wsi, connection, for_now ? HTTP_STATUS_SERVICE_UNAVAILABLE : HTTP_STATUS_NOT_FOUND, JSON,
        for_now ? "{\"error\": \"the database does not answer\"}\n"
                : "{\"error\": \"there is no such replay\"}\n");
}

static int fetch_replay(struct lws *wsi, Connection *connection, const char *id)
{
    Server *server = server_of(wsi);
    if (!is_replay_id(id) || LENGTH_OF(server->fetches) == MOST_FETCHES)
        return refuse_replay(wsi, connection, is_replay_id(id));
    Errand errand = {ERRAND_REPLAY, .ticket = ++server->last_ticket};
    memcpy(errand.id, id, sizeof errand.id);
    arrput(server->fetches, ((Fetch){errand.ticket, wsi}));
    archive_send(server->archive, &errand);
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, FETCH_SECONDS);
    return 0;
}

int http_take_request(struct lws *wsi, Connection *connection, const char *path)
{
    Server *server = server_of(wsi);
    http_forget(wsi, connection);
    if (!is_get(wsi) && !lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI)) {
        lws_return_http_status(wsi, HTTP_STATUS_METHOD_NOT_ALLOWED, NULL);
        return 1;
    }
    if (strcmp(path, "/healthz") == 0)
        return respond_with_text(
            wsi, connection, server->hub.closing ? HTTP_STATUS_SERVICE_UNAVAILABLE : HTTP_STATUS_OK,
            PLAIN_TEXT, server->hub.closing ? "stopping\n" : "ok\n");
    if (strcmp(path, "/metrics") == 0) {
        metrics_write(server, &connection->bytes);
        return respond_with_text(wsi, connection, HTTP_STATUS_OK,
                                 "text/plain; version=0.0.4; charset=utf-8", "");
    }
    if (is_get(wsi) && strncmp(path, REPLAYS, strlen(REPLAYS)) == 0)
        return fetch_replay(wsi, connection, path + strlen(REPLAYS));
    const SiteFile *file = site_find(&server->site, path);
    return file ? respond_with_file(wsi, connection, file)
                : respond_with_text(wsi, connection, HTTP_STATUS_NOT_FOUND, PLAIN_TEXT,
                                    server->site.files ? "There is no such page.\n"
                                                       : "This server has no site. Give its "
                                                         "address to the game.\n");
}

/* The answer is written later, as libwebsockets allows that only when it asks. */
void http_take_replay(Server *server, Errand *errand)
{
    for (int i = 0; i < LENGTH_OF(server->fetches); i++) {
        if (server->fetches[i].ticket != errand->ticket) continue;
        Connection *connection = lws_wsi_user(server->fetches[i].connection);
        connection->bytes = errand->bytes;
        connection->fetched = errand->failed ? FETCH_FAILED : FETCH_DONE;
        errand->bytes = (Bytes){0};
        lws_callback_on_writable(server->fetches[i].connection);
        arrdelswap(server->fetches, (size_t)i);
        return;
    }
}

static int respond_with_replay(struct lws *wsi, Connection *connection)
{
    bool failed = connection->fetched == FETCH_FAILED;
    connection->fetched = FETCH_NONE;
    if (!connection->bytes.size) return refuse_replay(wsi, connection, failed);
    return respond(
        wsi, connection,
        (Response){HTTP_STATUS_OK, "application/octet-stream", .body = &connection->bytes}, true);
}

int http_write_body(struct lws *wsi, Connection *connection)
{
    if (connection->fetched) return respond_with_replay(wsi, connection);
    if (!connection->body) return 0;
    size_t left = connection->body->size - connection->sent;
    size_t size = left < LARGEST_WRITE ? left : LARGEST_WRITE;
    Bytes *scratch = server_scratch(server_of(wsi));
    if (size) {
        bytes_put(scratch, connection->body->at + connection->sent, size);
        if (lws_write(wsi, scratch->at + LWS_PRE, size,
                      size == left ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) < 0)
            return 1;
    }
    connection->sent += size;
    if (size < left) {
        await_writable(wsi);
        return 0;
    }
    http_forget(wsi, connection);
    return lws_http_transaction_completed(wsi);
}

void http_forget(struct lws *wsi, Connection *connection)
{
    Server *server = server_of(wsi);
    for (int i = LENGTH_OF(server->fetches) - 1; i >= 0; i--)
        if (server->fetches[i].connection == wsi) arrdelswap(server->fetches, (size_t)i);
    bytes_free(&connection->bytes);
    *connection = (Connection){.peer = connection->peer};
}

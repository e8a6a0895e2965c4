#include "server/http/http.h"

#include "base/memory.h"
#include "base/words.h"
#include "net/server_address.h"
#include "replay/challenge.h"
#include "server/http/addresses.h"
#include "server/http/metrics.h"
#include "server/hub/allowances.h"

enum {
    MOST_FETCHES = 256,
    FETCH_SECONDS = 10,
    WRITE_SECONDS = 30,
    LARGEST_UPLOAD = MAX_CHALLENGE_KIB << 10,
    /* A body that is refused is still read up to this, or its sender might never see the reply. */
    LARGEST_BODY_READ = 40 << 20,
};

#define PLAIN_TEXT "text/plain; charset=utf-8"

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
                   !connection->head_only);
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

/* Each proxy adds its client to the end of the header, so only the last entry is our proxy's word.
 */
const char *http_client_address(struct lws *wsi, char name[ADDRESS_SIZE])
{
    char forwarded[4096];
    address_of_socket(lws_get_socket_fd(wsi), name);
    if (server_of(wsi)->behind_proxy &&
        lws_hdr_copy(wsi, forwarded, sizeof forwarded, WSI_TOKEN_X_FORWARDED_FOR) > 0)
        address_of_last_hop(forwarded, name);
    return name;
}

static Address *address_of(struct lws *wsi)
{
    char name[ADDRESS_SIZE];
    return hub_address(&server_of(wsi)->hub, http_client_address(wsi, name));
}

static void drop_upload(struct lws *wsi, Connection *connection)
{
    if (connection->posting && !connection->status)
        server_of(wsi)->hub.held_bytes -= connection->bytes.size;
    bytes_free(&connection->bytes);
}

/* It is written later, as libwebsockets allows that only when it asks. */
static int set_reply(struct lws *wsi, Connection *connection, Reply reply)
{
    drop_upload(wsi, connection);
    connection->bytes = reply.body;
    connection->status = reply.status;
    connection->type = reply.type;
    if (!connection->posting) await_writable(wsi);
    return 0;
}

static int fetch(struct lws *wsi, Connection *connection, ApiCall call, Errand *errand)
{
    Server *server = server_of(wsi);
    if (LENGTH_OF(server->fetches) == MOST_FETCHES) {
        errand_free(errand);
        return set_reply(wsi, connection, api_refusal(ANSWER_BUSY));
    }
    errand->ticket = ++server->last_ticket;
    errand->date_ms = server->hub.now_ms;
    arrput(server->fetches, ((Fetch){errand->ticket, wsi, call}));
    archive_send(server->archive, errand);
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, FETCH_SECONDS);
    return 0;
}

/* The Host header is the caller's own word, and goes back only to them. */
static void find_origin(struct lws *wsi, char origin[ORIGIN_SIZE])
{
    const Server *server = server_of(wsi);
    char scheme[8] = "";
    char text[ORIGIN_SIZE];
    ServerAddress address;
    if (server->behind_proxy)
        lws_hdr_custom_copy(wsi, scheme, sizeof scheme, "x-forwarded-proto:", 18);
    int start = snprintf(text, sizeof text,
                         server->secure || words_equal(scheme, "https") ? "https://" : "http://");
    bool known = lws_hdr_copy(wsi, text + start, (int)sizeof text - start, WSI_TOKEN_HOST) > 0 &&
                 !server_address_parse(&address, text, NULL).kind;
    const char *link = server->hub.settings.link;
    snprintf(origin, ORIGIN_SIZE, "%s", *link || !known ? link : address.origin);
}

static int take_call(struct lws *wsi, Connection *connection, const char *path)
{
    Server *server = server_of(wsi);
    ApiCall call = {.has_site = server->site.files};
    Errand errand = {0};
    Reply reply = api_begin(path, &call.kind, &errand);
    if (!reply.status && !allow_ask(&server->hub, address_of(wsi)))
        reply = api_refusal(ANSWER_BUSY);
    if (reply.status) return set_reply(wsi, connection, reply);
    find_origin(wsi, call.origin);
    return fetch(wsi, connection, call, &errand);
}

static Reply too_large(void)
{
    char text[64];
    snprintf(text, sizeof text, "it is larger than the limit of %d KiB", MAX_CHALLENGE_KIB);
    return api_error(HTTP_STATUS_REQ_ENTITY_TOO_LARGE, text);
}

static int begin_upload(struct lws *wsi, Connection *connection)
{
    char text[24] = "";
    int64_t size = 0;
    lws_hdr_copy(wsi, text, sizeof text, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    if (!words_number(text, 0, INT64_MAX, &size))
        return set_reply(wsi, connection,
                         api_error(HTTP_STATUS_LENGTH_REQUIRED, "it has no Content-Length"));
    if (size == 0)
        return set_reply(wsi, connection, api_error(HTTP_STATUS_BAD_REQUEST, "it is empty"));
    connection->posting = size <= LARGEST_BODY_READ;
    if (size > LARGEST_UPLOAD) return set_reply(wsi, connection, too_large());
    if (!allow_upload(&server_of(wsi)->hub, address_of(wsi)))
        return set_reply(wsi, connection, api_refusal(ANSWER_BUSY));
    return 0;
}

int http_take_body(struct lws *wsi, Connection *connection, const void *bytes, size_t size)
{
    Hub *hub = &server_of(wsi)->hub;
    if (connection->status) return 0;
    if (!connection->posting) return -1;
    if (!allow_holding(hub, size)) return set_reply(wsi, connection, api_refusal(ANSWER_BUSY));
    hub->held_bytes += size;
    bytes_put(&connection->bytes, bytes, size);
    return 0;
}

/* If bytes follow a body, libwebsockets 4.1 reports its end again and again, and does nothing else.
 */
int http_end_body(struct lws *wsi, Connection *connection)
{
    if (connection->body_ended) return -1;
    connection->body_ended = true;
    Errand errand = {ERRAND_ASK, .ask.kind = ASK_SHARE};
    bool accepted = connection->posting && !connection->status;
    if (accepted) {
        bytes_put(&errand.bytes, connection->bytes.at, connection->bytes.size);
        drop_upload(wsi, connection);
    }
    connection->posting = false;
    if (accepted) return fetch(wsi, connection, (ApiCall){.kind = CALL_UPLOAD}, &errand);
    await_writable(wsi);
    return 0;
}

int http_take_request(struct lws *wsi, Connection *connection, const char *path)
{
    Server *server = server_of(wsi);
    http_forget(wsi, connection);
    connection->head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
    if (lws_hdr_total_length(wsi, WSI_TOKEN_POST_URI) > 0 && strcmp(path, "/api/replays") == 0)
        return begin_upload(wsi, connection);
    if (!is_get(wsi) && !connection->head_only) {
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
    if (api_has_path(path)) return take_call(wsi, connection, path);
    const SiteFile *file = site_find(&server->site, path);
    return file ? respond_with_file(wsi, connection, file)
                : respond_with_text(wsi, connection, HTTP_STATUS_NOT_FOUND, PLAIN_TEXT,
                                    server->site.files ? "There is no such page.\n"
                                                       : "This server has no site. Give its "
                                                         "address to the game.\n");
}

void http_take_answer(Server *server, Errand *errand)
{
    for (int i = 0; i < LENGTH_OF(server->fetches); i++) {
        Fetch *waiting = &server->fetches[i];
        if (waiting->ticket != errand->ticket) continue;
        set_reply(waiting->connection, lws_wsi_user(waiting->connection),
                  api_finish(&waiting->call, errand));
        arrdelswap(server->fetches, (size_t)i);
        return;
    }
}

int http_write_body(struct lws *wsi, Connection *connection)
{
    if (connection->status && !connection->body && !connection->posting)
        return respond(wsi, connection,
                       (Response){connection->status, connection->type, .body = &connection->bytes},
                       !connection->head_only);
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
    drop_upload(wsi, connection);
    *connection = (Connection){.peer = connection->peer};
}

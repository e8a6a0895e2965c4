/* Answers HTTP: the site, health, metrics, and what is in api.h. These return nonzero to close. */
#pragma once

#include "server/http/server.h"

int http_take_request(struct lws *wsi, Connection *connection, const char *path);
int http_take_body(struct lws *wsi, Connection *connection, const void *bytes, size_t size);
int http_end_body(struct lws *wsi, Connection *connection);
int http_write_body(struct lws *wsi, Connection *connection);
void http_forget(struct lws *wsi, Connection *connection);

/* Replies, if someone still waits for it. */
void http_take_answer(Server *server, Errand *errand);

/* The address that a connection's limits are counted by. */
const char *http_client_address(struct lws *wsi, char name[ADDRESS_SIZE]);

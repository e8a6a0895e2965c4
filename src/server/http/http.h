/* Answers HTTP: the site, health, metrics and replays. These return nonzero to close. */
#pragma once

#include "server/http/server.h"

int http_take_request(struct lws *wsi, Connection *connection, const char *path);
int http_write_body(struct lws *wsi, Connection *connection);
void http_forget(struct lws *wsi, Connection *connection);

/* Takes the errand's bytes, if someone still waits for them. */
void http_take_replay(Server *server, Errand *errand);

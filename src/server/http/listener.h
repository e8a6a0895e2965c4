/* The server's sockets, and the loop that serves them. */
#pragma once

#include "server/http/server.h"

typedef struct {
    const char *address; /* in digits */
    int port;            /* 0 to pick one */
    const char *certificate, *key;
} ListenerSettings;

/* Gives the port. There is one listener in a process. */
Error listener_open(Server *server, const ListenerSettings *settings, int *port);

/* Serves until SIGTERM or SIGINT, and then until every match has ended, or another signal comes. */
void listener_run(Server *server);

/* Any thread may call it, to have the loop look for the archive's answers. */
void listener_wake(void);

/* Closes every connection. */
void listener_close(void);

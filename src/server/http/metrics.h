/* The server's figures, in Prometheus's text format. */
#pragma once

#include "server/http/server.h"

void metrics_write(const Server *server, Bytes *text);

/* The three runs of `load`. Each prints lines of JSON, and returns an exit status. */
#pragma once

#include "net/server_address.h"

/* Two-player matches with real play. It prints "ready" once all have begun, and then times the
 * relay for so many seconds. The messages of that time go into the file. */
int run_matches(const ServerAddress *server, int matches, int seconds, const char *messages);

/* Sends those messages again through Colyseus. `seats` has a path for each player's socket. */
int run_relay(const ServerAddress *server, const char *seats, const char *messages);

/* Short matches over lines with 0 to 500 ms of delay and cuts, so many at once. */
int run_bad_lines(const ServerAddress *server, int matches, int at_once);

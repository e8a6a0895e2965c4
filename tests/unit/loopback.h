/* A server's hub in this process, with no sockets, and a database in memory. What it deals follows
 * a seed. */
#pragma once

#include "net/client/transport.h"
#include "server/database/database.h"
#include "server/hub/hub.h"

extern Hub hub;
extern Sql *loopback_database; /* once an errand has needed it */
extern bool loopback_database_down;
extern int64_t loopback_date_ms; /* at a time of 0 */

/* It reaches the host "localhost", and knows no other. */
extern const Transport LOOPBACK;

void loopback_start(uint64_t seed, int64_t now);
void loopback_stop(void);
void loopback_pass_time(int64_t now);

/* How many sockets have been opened since the start. */
int loopback_calls(void);

/* Cuts every connection that is open. While it is down, none opens. */
void loopback_set_down(bool down);

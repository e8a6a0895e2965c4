/* Network addresses: those of clients, as limits count them, and this machine's own. */
#pragma once

#include "base/error.h"
#include "server/hub/hub_state.h"

/* An IPv6 address counts by its first 64 bits, as one home has all of those. Returns `name`. */
const char *address_of_socket(int socket, char name[ADDRESS_SIZE]);

/* The same for the last entry of an X-Forwarded-For header. It leaves `name` if that is none. */
void address_of_last_hop(const char *header, char name[ADDRESS_SIZE]);

/* Splits HOST:PORT, and gives the host in digits. */
Error address_resolve(const char *text, char host[ADDRESS_SIZE], int *port);

/* Says why nothing could listen there, which libwebsockets does not. */
Error address_check_free(const char *host, int port);

bool address_is_loopback(const char *host);

/* If the host stands for every address, replaces it with this machine's on the home network or,
 * with none, 127.0.0.1. */
void address_make_reachable(char host[ADDRESS_SIZE]);

/* A server's address and a room's code, as people type or paste them. */
#pragma once

#include "net/protocol.h"

typedef struct {
    bool secure;
    char host[ORIGIN_SIZE]; /* without the brackets of an IPv6 address */
    int port;
    char path[ORIGIN_SIZE];   /* under which the site is; empty, or with no slash at its end */
    char origin[ORIGIN_SIZE]; /* all of it, always spelled the same way: "https://example.org" */
} ServerAddress;

/* Takes an address or a room's link. With no http:// or https://, it is secure unless it has a port
 * or is of this machine or a home network. If `room` is not NULL it receives the link's room, or is
 * emptied. */
Error server_address_parse(ServerAddress *address, const char *text, char room[ROOM_CODE_SIZE]);

/* The origin without its http:// or https://. */
const char *server_address_brief(const ServerAddress *address);

/* Returns false unless it is a link to a shared game. */
bool short_link_parse(ServerAddress *address, char id[REPLAY_ID_SIZE], const char *text);

/* These take either case, and leave out spaces and dashes. The first returns how many capitals
 * there are, or -1 if they do not fit or there is anything else. */
int letters_parse(char *letters, int size, const char *text);
bool room_code_parse(char code[ROOM_CODE_SIZE], const char *text);

/* A player's visit to a room. It connects, comes back after a cut, and keeps the room's state and
 * its latest round. It has no screen and no clock of its own:
 *
 *     client_open(&client, &plan, transport, now);
 *     client_update(&client, now);        every frame, before and after playing
 *     client_leave(&client);  client_free(&client); */
#pragma once

#include "net/client/client_round.h"
#include "net/client/transport.h"
#include "net/server_address.h"

typedef struct {
    ServerAddress server;
    uint8_t token[TOKEN_BYTES]; /* all zeros at a first visit */
    int64_t visit;
    Entry entry;
    char code[ROOM_CODE_SIZE];
    Appearance appearance;
    RoomOptions options;      /* for a new room */
    int bots, bot_controller; /* the same */
} ClientPlan;

typedef enum {
    CLIENT_OFF,
    CLIENT_CONNECTING,
    CLIENT_IN_ROOM,
    CLIENT_RECONNECTING,
    CLIENT_ENDED, /* for the reason in `problem` */
} ClientStatus;

/* Is given each round that the player had a well in, once it has ended or will not go on. */
typedef struct {
    void (*keep)(void *context, const ClientRound *round);
    void *context;
} RoundKeeper;

/* Is given the notices of a desk. It returns false for one that no server would send. */
typedef struct {
    bool (*take)(void *context, const Notice *notice);
    void *context;
} DeskListener;

/* It starts as {0}, which is CLIENT_OFF. */
typedef struct {
    ClientPlan plan; /* it follows the token and the room that the server gives */
    Transport transport;
    RoundKeeper keeper; /* these two are for the caller to set */
    DeskListener desk;
    ClientStatus status;
    const char *problem; /* a sentence */
    bool was_refused;    /* by the server, so the place is gone */

    Welcome welcome;
    int welcomes; /* one for each connection so far */
    RoomState room;
    int64_t room_at; /* when that came */
    int room_changes;
    ClientRound round;

    int64_t now;
    void *socket;
    Bytes message;
    bool said_hello, welcomed, has_room;
    size_t log_awaited; /* until the log is this long, the server may have steps that it does not
                           show */
    int64_t connect_at; /* of this try, or of the next */
    int64_t lost_at;    /* of the connection */
    int64_t sent_at, pinged_at, answered_at, unanswered_since;
    int64_t quickest_trip; /* there and back, or 0 */
    bool has_kept_round;
} Client;

void client_open(Client *client, const ClientPlan *plan, Transport transport, int64_t now);
void client_update(Client *client, int64_t now);

/* It is dropped while there is no connection. */
void client_send(Client *client, const Request *request);

/* Gives up the player's place, and any match. */
void client_leave(Client *client);

/* Without client_leave, the place is kept for a while. */
void client_free(Client *client);

/* NULL until the client is in a room. */
const MemberState *client_self(const Client *client);

static inline bool client_is_host(const Client *client)
{
    return client->room.host && client->room.host == client->welcome.member;
}

/* Whether it waits for a quick match. */
static inline bool client_is_seeking(const Client *client)
{
    return client->status != CLIENT_OFF && client->status != CLIENT_ENDED &&
           (client->plan.entry == ENTRY_QUICK || (client->room.quick && !client->room.round));
}

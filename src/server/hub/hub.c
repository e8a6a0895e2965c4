#include "server/hub/hub.h"

#include "base/memory.h"
#include "server/hub/admission.h"
#include "server/hub/allowances.h"
#include "server/hub/hosted_desk.h"
#include "server/hub/quick.h"
#include "server/hub/room.h"
#include "server/hub/room_requests.h"

#include <sodium.h>

/* A client sends about eleven a second, and those of a stall come all at once. */
static const Rate REQUEST_RATE = {400, SECOND / 50};

static const int64_t HELLO_WAIT = 10 * SECOND;

HubSettings hub_usual_settings(void)
{
    return (HubSettings){"B", .most_players = 10000, .most_per_address = 200,
                         .allowance = 30 * SECOND};
}

void hub_init(Hub *hub, const HubSettings *settings, void (*wake)(void *link))
{
    *hub = (Hub){*settings, .wake = wake};
    stbds_rand_seed(randombytes_random()); /* so that nobody can choose addresses that collide */
    sh_new_strdup(hub->rooms);
    sh_new_strdup(hub->addresses);
}

void hub_close_rooms(Hub *hub)
{
    while (shlen(hub->rooms) > 0) room_close(hub->rooms[0].value, REFUSAL_CLOSING);
}

void hub_free(Hub *hub)
{
    hub_close_rooms(hub);
    for (int i = 0; i < shlen(hub->addresses); i++) free(hub->addresses[i].value);
    for (int i = 0; i < LENGTH_OF(hub->errands); i++) errand_free(&hub->errands[i]);
    shfree(hub->rooms);
    shfree(hub->addresses);
    arrfree(hub->strangers);
    arrfree(hub->errands);
    arrfree(hub->seekers);
    arrfree(hub->seekers_elsewhere);
}

Address *hub_address(Hub *hub, const char *name)
{
    Address *address = shget(hub->addresses, name);
    if (address) return address;
    address = NEW(Address);
    shput(hub->addresses, name, address);
    return address;
}

Peer *hub_open_peer(Hub *hub, const char *address, void *link)
{
    Peer *peer = NEW(Peer);
    *peer = (Peer){link, hub_address(hub, address), .opened_at = hub->now};
    peer->address->peers++;
    hub->peers++;
    arrput(hub->strangers, peer);
    return peer;
}

static void forget_stranger(Hub *hub, const Peer *peer)
{
    for (int i = LENGTH_OF(hub->strangers) - 1; i >= 0; i--)
        if (hub->strangers[i] == peer) arrdelswap(hub->strangers, (size_t)i);
}

void hub_close_peer(Hub *hub, Peer *peer)
{
    forget_stranger(hub, peer);
    peer_detach(peer);
    peer->address->peers--;
    hub->peers--;
    free(peer);
}

static Refusal take_request(Hub *hub, Peer *peer, const uint8_t *bytes, size_t size)
{
    Request request;
    if (!bucket_take(&peer->requests, REQUEST_RATE, hub->now)) return REFUSAL_TOO_FAST;
    Refusal refusal = request_read(&request, bytes, size);
    if (refusal) return refusal;
    if (peer->member) {
        peer->member->heard_at = hub->now;
        return room_take_request(peer, &request);
    }
    forget_stranger(hub, peer);
    return request.kind == REQUEST_HELLO ? admission_take_hello(hub, peer, &request)
                                         : REFUSAL_MALFORMED;
}

void hub_receive(Hub *hub, Peer *peer, const uint8_t *bytes, size_t size)
{
    if (peer->closing) return;
    hub->counters.requests++;
    Refusal refusal = take_request(hub, peer, bytes, size);
    if (refusal) peer_refuse(hub, peer, refusal);
}

static void forget_addresses(Hub *hub)
{
    for (int i = (int)shlen(hub->addresses) - 1; i >= 0; i--) {
        Address *address = hub->addresses[i].value;
        if (!address_is_unused(hub, address)) continue;
        free(address);
        (void)shdel(hub->addresses, hub->addresses[i].key);
    }
}

/* A room that closes is replaced in the table by the last, so they are taken from the end. */
void hub_pass_time(Hub *hub, int64_t micros)
{
    /* When the server itself has stalled, that is no player's lag. */
    if (micros > 4 * HUB_TICK) micros = 4 * HUB_TICK;
    for (int i = (int)shlen(hub->rooms) - 1; i >= 0; i--)
        room_pass_time(hub->rooms[i].value, micros);
    quick_pair(hub);
    for (int i = 0; i < LENGTH_OF(hub->strangers); i++)
        if (hub->now - hub->strangers[i]->opened_at > HELLO_WAIT)
            peer_refuse(hub, hub->strangers[i], REFUSAL_IDLE);
    forget_addresses(hub);
}

void hub_take_answer(Hub *hub, const Errand *errand)
{
    Room *room = room_find(hub, errand->room);
    if (room && room->desk) hosted_desk_take_answer(room, errand);
    if (!room || room->desk) return;
    room->changed = true;
    if (errand->kind != ERRAND_RATING && room->unstored > 0) room->unstored--;
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        Member *member = room->members[i];
        for (int side = 0; side < 2; side++) {
            if (!errand->ratings[side] || strcmp(member->player, errand->players[side]) != 0)
                continue;
            member->state.rating = errand->ratings[side];
            if (room->phase == ROOM_LOBBY) member->state.rating_change = errand->changes[side];
        }
    }
}

void hub_begin_closing(Hub *hub)
{
    hub->closing = true;
    for (int i = 0; i < shlen(hub->rooms); i++) hub->rooms[i].value->changed = true;
}

int hub_count_matches(const Hub *hub)
{
    int count = 0;
    for (int i = 0; i < shlen(hub->rooms); i++) count += hub->rooms[i].value->phase != ROOM_LOBBY;
    return count;
}

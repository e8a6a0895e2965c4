/* All the rooms and connections of one server, with no I/O. Whoever runs it sets its clocks, passes
 * messages in and out, and takes its errands to the archive:
 *
 *     peer = hub_open_peer(hub, address, link);
 *     hub_receive(hub, peer, bytes, size);            for each message
 *     peer_next_notice(hub, peer, &message);          after `wake`, while the link can take more
 *     hub_close_peer(hub, peer);                      when it is cut, or `closing` and told all
 *     hub_pass_time(hub, micros);                     every HUB_TICK */
#pragma once

#include "server/hub/peer.h"

#define HUB_TICK (SECOND / 20)

HubSettings hub_usual_settings(void);

/* Call sodium_init first. The hub must not move. */
void hub_init(Hub *hub, const HubSettings *settings, void (*wake)(void *link));

/* Close every peer first. */
void hub_free(Hub *hub);

/* It is kept for as long as it uses anything. */
Address *hub_address(Hub *hub, const char *name);

Peer *hub_open_peer(Hub *hub, const char *address, void *link);
void hub_close_peer(Hub *hub, Peer *peer);
void hub_receive(Hub *hub, Peer *peer, const uint8_t *bytes, size_t size);

/* `micros` is the time since the last call. */
void hub_pass_time(Hub *hub, int64_t micros);

void hub_take_answer(Hub *hub, const Errand *errand);

/* No match begins from now on, and each room closes once it has none. */
void hub_begin_closing(Hub *hub);

/* Voids every match. No rating changes. */
void hub_close_rooms(Hub *hub);

int hub_count_matches(const Hub *hub);

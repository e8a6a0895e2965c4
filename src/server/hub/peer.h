/* What a connection is sent, and how it is sent away. */
#pragma once

#include "server/hub/hub_state.h"

/* Its member, if it has one, keeps their place for a while. */
void peer_detach(Peer *peer);

/* These detach it, and close it once it has been told. */
void peer_dismiss(Hub *hub, Peer *peer);
void peer_refuse(Hub *hub, Peer *peer, Refusal reason);

bool peer_has_notice(const Peer *peer);

/* Appends the next message that it is owed. Returns false if there is none. */
bool peer_next_notice(Hub *hub, Peer *peer, Bytes *message);

/* A connection's first message, which says who it is and which room it wants. */
#pragma once

#include "server/hub/hub_state.h"

/* Puts the peer in a room, or says why not. */
Refusal admission_take_hello(Hub *hub, Peer *peer, const Request *hello);

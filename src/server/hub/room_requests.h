/* What a member may ask of their room. */
#pragma once

#include "server/hub/hub_state.h"

/* A request that is not the peer's to make, or comes too late, is ignored: it may have crossed the
 * change that made it so. */
Refusal room_take_request(Peer *peer, const Request *request);

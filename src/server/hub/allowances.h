/* How often one address may ask for the archive's work, at a desk or by HTTP. */
#pragma once

#include "server/hub/hub_state.h"

/* Each takes one, or returns false if there is none. */
bool allow_ask(const Hub *hub, Address *address);
bool allow_upload(const Hub *hub, Address *address);

/* For a room's code, or one to sign in with. Only a wrong one is counted. */
bool allow_guess(const Hub *hub, const Address *address);
void count_wrong_guess(const Hub *hub, Address *address);

/* Whether the server can hold so much more of uploads and answers. */
bool allow_holding(const Hub *hub, size_t size);

/* Whether forgetting it would lose nothing. */
bool address_is_unused(const Hub *hub, const Address *address);

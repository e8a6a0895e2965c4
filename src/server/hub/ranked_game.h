/* The game at a desk. The loop only deals its pieces, and times its steps. The archive plays them,
 * once it has ended. */
#pragma once

#include "server/hub/hub_state.h"

void ranked_game_open(HostedDesk *desk);

Refusal ranked_game_take_request(Room *room, const Request *request);
void ranked_game_take_answer(Room *room, const Errand *errand);

/* Whether a server that is stopping should wait for it. */
bool ranked_game_is_awaited(const Room *room);

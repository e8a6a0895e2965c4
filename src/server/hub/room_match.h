/* A room's match: when it starts, who plays each round, and who has won. */
#pragma once

#include "server/hub/hub_state.h"

/* Starts a match once everyone is ready, drains the allowances of those who lag, and goes from each
 * round to the next. */
void room_match_pass_time(Room *room, int64_t micros);

/* As RoomState.clock_ms. */
int room_match_clock_ms(const Room *room);

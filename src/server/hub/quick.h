/* Quick match. Each player waits in a room of their own, until they are moved into that of a rival
 * who has waited longer, here or on another server. */
#pragma once

#include "server/hub/hub_state.h"

/* Whether it is the room of one player, who is there and has no rival yet. */
bool quick_is_waiting(const Room *room);

/* The room in which that player waits or is in mid-match, or NULL. */
Room *quick_room_of(Hub *hub, const char *player);

void quick_ask_rating(Room *room, const Member *member);

/* Pairs whom it can, and lists the rest in the hub's `seekers`. */
void quick_pair(Hub *hub);

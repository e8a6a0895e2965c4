/* Between a room's options and the rules of a well. */
#pragma once

#include "net/protocol.h"

/* Versus in that well. */
RoomOptions room_options_of(const Rules *rules, int wins_needed);

/* The well and its pieces, with neither attacks nor a goal. */
Rules room_options_rules(const RoomOptions *options);

bool room_options_are_valid(const RoomOptions *options);

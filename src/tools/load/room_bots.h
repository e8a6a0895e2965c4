/* Bots that fill a room, each with a client of its own. */
#pragma once

#include "match/modes/online.h"

typedef struct {
    Client client;
    Match match;
    Transport transport;
    Skill skill;
    int64_t played_at;
} RoomBot;

/* The first makes the room, and the others join it once it has a code. Set each one's transport and
 * skill first. They play `frame` microseconds at a time. */
void room_bots_update(RoomBot *bots, int count, const ClientPlan *plan, int64_t now, int64_t frame);

void room_bots_free(RoomBot *bots, int count);

/* Whether each has seen the room's first match to its end. */
bool room_bots_are_done(const RoomBot *bots, int count);

/* Why they do not all have one result, and one last round as they played it and as its log has it;
 * or NULL. */
const char *room_bots_disagreement(const RoomBot *bots, int count);

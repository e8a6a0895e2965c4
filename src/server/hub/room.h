/* A room and its members: who is in it, who has a seat, and who is its host. */
#pragma once

#include "server/hub/hub_state.h"

Room *room_open(Hub *hub, Address *maker, const RoomOptions *options, bool quick);

/* Voids any round, and sends its peers away with that reason. */
void room_close(Room *room, Refusal reason);

/* NULL if this server has none with that code. */
Room *room_find(Hub *hub, const char *code);

/* NULL if there is none with that id. */
Member *room_member(const Room *room, int id);

/* The room must have fewer than MAX_MEMBERS. */
Member *room_add_member(Room *room, const Appearance *appearance);

/* Returns false if there is no seat for it, or the server or the room's maker has enough bots. */
bool room_add_bot(Room *room, int controller);

/* Forfeits their well, if it is in play. Their peer is left with no room. */
void room_remove_member(Room *room, Member *member);

/* Call after any change of who is in the room, or wants to play. */
void room_arrange(Room *room);

void member_set_appearance(Member *member, const Appearance *appearance);

/* Gives the member's place to the peer, which is then told all about the room. */
void room_connect(Room *room, Member *member, Peer *peer);

/* A new errand for the archive, whose answer comes back to the room. At a desk it is its player's.
 */
Errand *room_add_errand(Room *room, ErrandKind kind);

/* Lets the peers send what has been added to the log. The one that added it can wait. */
void room_wake_peers(Room *room, const Peer *except);

/* Notes who is here, plays the match on, and tells the members of any change. It may close the
 * room. */
void room_pass_time(Room *room, int64_t micros);

void room_describe(const Room *room, RoomState *state);

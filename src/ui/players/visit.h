/* The player's visit to a room on a server: who they are there, and what they are told of it.
 * Nothing is sent before visit_enter. */
#pragma once

#include "ui/players/match_view.h"

extern const char *const EMOTES[EMOTE_COUNT];
enum { EMOTE_CHEER = 2 };

/* `server` is from the command line or the page, and may be NULL. */
void visit_init(Services *services, const char *server);

/* At the program's end. A place in a match is kept, for the player may start the game again. */
void visit_free(Services *services);

/* Whether there is a server to go to. With none chosen, it takes the one that was used last. */
bool visit_has_server(Services *services);

/* The room on that server that the player was in just now and did not leave, or empty text. */
void visit_room_left_open(const Services *services, char code[ROOM_CODE_SIZE]);

/* Goes to the chosen server as whoever used a device last, and leaves any other room. The plan has
 * only its entry, its code and what a new room needs. With `at_start` nobody has used one yet, so
 * it goes as whoever was in that room. */
void visit_enter(Services *services, ClientPlan plan, bool at_start);
void visit_leave(Services *services);

/* Once a frame, with the clock as it is now. */
void visit_update(Services *services, int64_t now);

void visit_send(Services *services, Request request);

/* The player in the room now has that profile. */
void visit_take_name(Services *services, const char *name);

/* What the player has asked to look like. Call visit_send_look after a change. */
PlayerLook *visit_look(Services *services);
void visit_send_look(Services *services);

static inline bool visit_is_on(const Services *services)
{
    return services->visit.client.status != CLIENT_OFF;
}

/* Whether the player has a well in a match that is being played. */
bool visit_is_in_match(const Services *services);

/* "Ann", "Guest 3" or "Easy bot". */
const char *visit_member_name(const Services *services, const MemberState *member);

/* What that member has just said, or NULL. */
const char *visit_remark(const Services *services, int member);

/* Who plays that well of an online round. It is NULL in any other game, and if they have left. */
const MemberState *visit_member_at(const MatchView *view, int well);

/* How long that member's well may still lag before it is out. */
int visit_seconds_allowed(const Services *services, const MemberState *member);

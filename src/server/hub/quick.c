#include "server/hub/quick.h"

#include "base/memory.h"
#include "server/hub/peer.h"
#include "server/hub/room.h"
#include "server/rating.h"

enum {
    /* How far apart two ratings may be, at first and for each second that the older has waited. */
    FIRST_GAP = 100,
    GAP_PER_SECOND = 50,

    BOTS_AFTER_MS = 5000, /* until then a person waits for a person */
    RATING_WAIT_MS = 1000,
};

bool quick_is_waiting(const Room *room)
{
    return room->quick && !room->rounds && LENGTH_OF(room->members) == 1 &&
           room->members[0]->peer && room->members[0]->state.presence == PRESENCE_HERE;
}

Room *quick_room_of(Hub *hub, const char *player)
{
    for (int i = 0; i < shlen(hub->rooms); i++) {
        Room *room = hub->rooms[i].value;
        if (!room->quick || (room->matches && room->phase == ROOM_LOBBY)) continue;
        for (int j = 0; j < LENGTH_OF(room->members); j++)
            if (strcmp(room->members[j]->player, player) == 0) return room;
    }
    return NULL;
}

void quick_ask_rating(Room *room, const Member *member)
{
    if (member->state.controller) return;
    memcpy(room_add_errand(room, ERRAND_RATING)->players[0], member->player, PLAYER_ID_SIZE);
}

static int oldest_first(const void *a, const void *b)
{
    const Seeker *first = a;
    const Seeker *second = b;
    if (first->since_ms != second->since_ms) return first->since_ms < second->since_ms ? -1 : 1;
    return strcmp(first->room, second->room);
}

/* While the database is slow, a player is paired as a new one would be. */
static void list_seekers(Hub *hub)
{
    arrfree(hub->seekers);
    for (int i = 0; i < shlen(hub->rooms); i++) {
        const Room *room = hub->rooms[i].value;
        if (!quick_is_waiting(room)) continue;
        const Member *member = room->members[0];
        Seeker seeker = {.rating = member->state.rating ? member->state.rating : FIRST_RATING,
                         .is_bot = member->state.controller,
                         .since_ms = room->opened_ms};
        memcpy(seeker.room, room->code, sizeof seeker.room);
        memcpy(seeker.player, member->player, sizeof seeker.player);
        if (member->state.rating || seeker.is_bot || hub->now_ms - seeker.since_ms > RATING_WAIT_MS)
            arrput(hub->seekers, seeker);
    }
    if (hub->seekers) qsort(hub->seekers, arrlenu(hub->seekers), sizeof(Seeker), oldest_first);
}

/* The one with the nearest rating, of those who have waited longer and suit. A person comes before
 * any bot. */
static Seeker *best_rival(const Hub *hub, const Seeker *seeker, Seeker *others, Seeker *best)
{
    for (int i = 0; i < LENGTH_OF(others); i++) {
        Seeker *other = &others[i];
        if (!*other->room || oldest_first(other, seeker) >= 0 ||
            strcmp(other->player, seeker->player) == 0)
            continue;
        int gap = abs(other->rating - seeker->rating);
        int64_t waited = hub->now_ms - (other->is_bot ? seeker : other)->since_ms;
        if (other->is_bot != seeker->is_bot ? waited < BOTS_AFTER_MS
                                            : gap > FIRST_GAP + GAP_PER_SECOND * waited / 1000)
            continue;
        if (!best || other->is_bot < best->is_bot ||
            (other->is_bot == best->is_bot && gap < abs(best->rating - seeker->rating)))
            best = other;
    }
    return best;
}

static void move_to_rival(Hub *hub, Room *own, const char code[ROOM_CODE_SIZE])
{
    Member *member = own->members[0];
    Peer *peer = member->peer;
    Room *room = room_find(hub, code);
    if (room) {
        peer_detach(peer);
        Member *moved = room_add_member(room, &member->appearance);
        memcpy(moved->player, member->player, sizeof moved->player);
        moved->visit = member->visit;
        moved->state.rating = member->state.rating;
        room_connect(room, moved, peer);
        if (!moved->state.rating) quick_ask_rating(room, moved);
    } else {
        memcpy(peer->move_to, code, ROOM_CODE_SIZE);
        peer_dismiss(hub, peer);
    }
    room_close(own, REFUSAL_NONE);
}

void quick_pair(Hub *hub)
{
    list_seekers(hub);
    for (int i = 0; i < LENGTH_OF(hub->seekers) && !hub->closing; i++) {
        Seeker *seeker = &hub->seekers[i];
        Seeker *rival = best_rival(hub, seeker, hub->seekers_elsewhere,
                                   best_rival(hub, seeker, hub->seekers, NULL));
        if (!rival) continue;
        move_to_rival(hub, room_find(hub, seeker->room), rival->room);
        *seeker->room = *rival->room = '\0';
    }
    for (int i = LENGTH_OF(hub->seekers) - 1; i >= 0; i--)
        if (!*hub->seekers[i].room) arrdel(hub->seekers, (size_t)i);
}

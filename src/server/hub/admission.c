#include "server/hub/admission.h"

#include "base/memory.h"
#include "match/modes/series.h"
#include "net/room_options.h"
#include "server/hub/allowances.h"
#include "server/hub/hosted_desk.h"
#include "server/hub/hosted_round.h"
#include "server/hub/quick.h"
#include "server/hub/room.h"

#include <sodium.h>

/* A token is the player. Only its hash is kept, so nothing here or in the database can sign in. */
static void identify(Peer *peer, const Request *hello, char player[PLAYER_ID_SIZE])
{
    const uint8_t *token = hello->token;
    if (sodium_is_zero(token, TOKEN_BYTES)) {
        randombytes_buf(peer->new_token, TOKEN_BYTES);
        token = peer->new_token;
    }
    uint8_t hash[PLAYER_ID_SIZE / 2];
    crypto_generichash(hash, sizeof hash, token, TOKEN_BYTES, NULL, 0);
    sodium_bin2hex(player, PLAYER_ID_SIZE, hash, sizeof hash);
}

/* The same window always gets its place back. Another window of the device gets a place that has
 * been left, and is otherwise a second player. */
static Member *returning_member(const Room *room, const char *player, int64_t visit)
{
    Member *found = NULL;
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        Member *member = room->members[i];
        if (strcmp(member->player, player) != 0) continue;
        if (member->visit == visit) return member;
        bool needed = member->in_match && member->state.presence == PRESENCE_AWAY;
        if (!member->peer || needed || room->quick) found = member;
    }
    return found;
}

/* A device stores one desk's code, which may be another tab's by the time that a tab reloads. */
static Room *own_desk(Hub *hub, const char *player, int64_t visit)
{
    for (int i = 0; i < shlen(hub->rooms); i++) {
        Room *room = hub->rooms[i].value;
        const Member *member = room->desk ? returning_member(room, player, visit) : NULL;
        if (member && member->visit == visit) return room;
    }
    return NULL;
}

static bool is_banned(const Room *room, const char *player)
{
    for (int i = 0; i < LENGTH_OF(room->banned); i++)
        if (strcmp(room->banned[i], player) == 0) return true;
    return false;
}

/* A place that nobody is connected to goes to a newcomer, if it is the last. */
static bool make_space(Room *room)
{
    for (int i = 0; LENGTH_OF(room->members) == MAX_MEMBERS && i < MAX_MEMBERS; i++) {
        Member *member = room->members[i];
        if (!member->peer && !member->in_match && !member->state.house &&
            member->state.id != room->host)
            room_remove_member(room, member);
    }
    return LENGTH_OF(room->members) < MAX_MEMBERS;
}

static Refusal check_code(Hub *hub, Peer *peer, Room *room, const char *player)
{
    if (!allow_guess(hub, peer->address)) return REFUSAL_GUESSING;
    if (!room || room->quick) {
        count_wrong_guess(hub, peer->address);
        return REFUSAL_NO_ROOM;
    }
    if (is_banned(room, player)) return REFUSAL_REMOVED;
    return make_space(room) ? REFUSAL_NONE : REFUSAL_ROOM_FULL;
}

/* The room of an address that has been left the longest makes way for its next. */
static bool make_room_for(Hub *hub, const Address *address)
{
    if (address->rooms < hub->settings.most_per_address) return true;
    Room *oldest = NULL;
    for (int i = 0; i < shlen(hub->rooms); i++) {
        Room *room = hub->rooms[i].value;
        bool deserted = room->maker == address && room->phase == ROOM_LOBBY;
        for (int j = 0; deserted && j < LENGTH_OF(room->members); j++)
            deserted = !room->members[j]->peer;
        if (deserted && (!oldest || room->opened_at < oldest->opened_at)) oldest = room;
    }
    if (oldest) room_close(oldest, REFUSAL_IDLE);
    return oldest;
}

static Refusal open_room(Hub *hub, Peer *peer, const Request *hello, Room **room)
{
    bool quick = hello->entry == ENTRY_QUICK;
    Rules standard = rules_preset(PRESET_STANDARD);
    RoomOptions options =
        hello->entry != ENTRY_NEW ? room_options_of(&standard, USUAL_WINS_NEEDED) : hello->options;
    if (hub->closing) return REFUSAL_CLOSING;
    if (!room_options_are_valid(&options)) return REFUSAL_BAD_OPTIONS;
    if (!make_room_for(hub, peer->address)) return REFUSAL_ADDRESS_FULL;
    if (shlen(hub->rooms) >= hub->settings.most_players) return REFUSAL_SERVER_FULL;
    *room = room_open(hub, peer->address, &options, quick);
    if (hello->entry == ENTRY_DESK) hosted_desk_open(*room);
    return REFUSAL_NONE;
}

/* Those who come back are let in past every limit, so that a crowd cannot end their match. */
static Refusal find_place(Hub *hub, Peer *peer, const Request *hello, const char *player,
                          Room **room)
{
    Rate entries = {2 * hub->settings.most_per_address,
                    10 * SECOND / hub->settings.most_per_address};
    if (hub->peers > hub->settings.most_players) return REFUSAL_SERVER_FULL;
    if (peer->address->peers > hub->settings.most_per_address) return REFUSAL_ADDRESS_FULL;
    if (!bucket_take(&peer->address->entries, entries, hub->now)) return REFUSAL_TOO_FAST;
    if (hello->entry == ENTRY_CODE) return check_code(hub, peer, *room, player);
    if (hello->entry == ENTRY_QUICK && *room && quick_is_waiting(*room)) return REFUSAL_NONE;
    return open_room(hub, peer, hello, room);
}

Refusal admission_take_hello(Hub *hub, Peer *peer, const Request *hello)
{
    char player[PLAYER_ID_SIZE];
    identify(peer, hello, player);
    memcpy(peer->origin, hello->origin, sizeof peer->origin);
    Room *room = hello->entry == ENTRY_NEW ? NULL : room_find(hub, hello->code);
    if (room && (room->desk != NULL) != (hello->entry == ENTRY_DESK)) room = NULL;
    Room *desk =
        hello->entry == ENTRY_DESK && *hello->code ? own_desk(hub, player, hello->visit) : NULL;
    if (desk) room = desk;
    if (hello->entry == ENTRY_QUICK && !room) room = quick_room_of(hub, player);
    Member *member = room ? returning_member(room, player, hello->visit) : NULL;
    if (member && strcmp(hello->code, room->code) == 0 && hello->log_round <= room->rounds) {
        peer->log_round = hello->log_round;
        peer->log_offset = (size_t)hello->log_offset;
    }
    if (!member) {
        Refusal refusal = find_place(hub, peer, hello, player, &room);
        if (refusal) return refusal;
        member = room_add_member(room, &hello->appearance);
        memcpy(member->player, player, sizeof player);
        if (room->quick) quick_ask_rating(room, member);
        for (int i = 0; hello->entry == ENTRY_NEW && i < hello->value; i++)
            if (!room_add_bot(room, int_max(hello->step, 0))) break;
    }
    member->visit = hello->visit;
    room_connect(room, member, peer);
    if (quick_is_waiting(room)) quick_pair(hub);
    return REFUSAL_NONE;
}

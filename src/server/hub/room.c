#include "server/hub/room.h"

#include "base/memory.h"
#include "match/players.h"
#include "server/hub/hosted_desk.h"
#include "server/hub/hosted_round.h"
#include "server/hub/peer.h"
#include "server/hub/room_match.h"
#include "server/secrets.h"

#include <stdio.h>

enum { CODE_LETTERS = 5, MOST_BOTS = 128, MOST_BOTS_PER_ADDRESS = 28 };

/* A page that is on show speaks every second. One that is hidden does not, and on a phone it loses
 * its connection too, while its player sends the link. */
static const int64_t AWAY_AFTER = 3 * SECOND, HOST_KEPT = 120 * SECOND, PLACE_KEPT = 300 * SECOND,
                     HIDDEN_PLACE_KEPT = 3600 * SECOND, LOG_KEPT = 60 * SECOND,
                     RESULTS_SHOWN = 5 * SECOND;

Room *room_find(Hub *hub, const char *code)
{
    return shget(hub->rooms, code);
}

static void draw_code(Hub *hub, char code[ROOM_CODE_SIZE])
{
    size_t start = (size_t)snprintf(code, ROOM_CODE_SIZE, "%s", hub->settings.prefix);
    do secret_letters(code + start, CODE_LETTERS);
    while (room_find(hub, code));
}

Room *room_open(Hub *hub, Address *maker, const RoomOptions *options, bool quick)
{
    Room *room = NEW(Room);
    *room = (Room){hub,
                   .maker = maker,
                   .quick = quick,
                   .options = *options,
                   .opened_at = hub->now,
                   .opened_ms = hub->now_ms};
    draw_code(hub, room->code);
    shput(hub->rooms, room->code, room);
    maker->rooms++;
    return room;
}

static void free_member(Room *room, Member *member)
{
    room->hub->bots -= member->state.house;
    room->maker->bots -= member->state.house;
    if (member->peer) peer_detach(member->peer);
    free(member);
}

void room_close(Room *room, Refusal reason)
{
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        if (room->members[i]->peer) peer_refuse(room->hub, room->members[i]->peer, reason);
        free_member(room, room->members[i]);
    }
    hosted_desk_free(room);
    hosted_round_free(&room->round);
    hosted_round_free(&room->last_round);
    arrfree(room->members);
    arrfree(room->banned);
    room->maker->rooms--;
    (void)shdel(room->hub->rooms, room->code);
    free(room);
}

Member *room_member(const Room *room, int id)
{
    for (int i = 0; i < LENGTH_OF(room->members); i++)
        if (room->members[i]->state.id == id) return room->members[i];
    return NULL;
}

void member_set_appearance(Member *member, const Appearance *appearance)
{
    MemberState *state = &member->state;
    member->appearance = *appearance;
    member->appearance.controller = state->controller; /* a bot stays one */
    memset(state->name, 0, sizeof state->name);
    if (*appearance->name && !state->controller)
        snprintf(state->name, sizeof state->name, "%s", appearance->name);
    else if (!state->controller)
        snprintf(state->name, sizeof state->name, "Guest %d", member->arrival);
    if (appearance->colour) state->colour = appearance->colour - 1;
    if (appearance->mascot) state->mascot = appearance->mascot - 1;
}

/* The choice itself if it is free, or else the next one that is. It is then taken. */
static int take_free(int *taken, int choice, int count)
{
    while (*taken >> choice & 1) choice = (choice + 1) % count;
    *taken |= 1 << choice;
    return choice;
}

/* Those who have a seat keep it, and then the oldest members get the free ones. */
static void share_seats(Room *room)
{
    int seats = 0;
    int colours = 0;
    int mascots = 0;
    int teams[3] = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < LENGTH_OF(room->members); i++) {
            MemberState *state = &room->members[i]->state;
            state->seated &= !state->watching;
            if (pass ? state->seated || state->watching || seats == MAX_WELLS : !state->seated)
                continue;
            seats++;
            state->seated = true;
            state->colour = take_free(&colours, state->colour, PLAYER_COLOUR_COUNT);
            state->mascot = take_free(&mascots, state->mascot, MASCOT_COUNT);
            if (pass) state->team = teams[2] < teams[1] ? 2 : 1;
            teams[state->team]++;
        }
    }
}

/* A new host says when to start, as the first did. */
static void choose_host(Room *room)
{
    const Member *host = room_member(room, room->host);
    if (room->quick || (host && room->hub->now - host->heard_at < HOST_KEPT)) return;
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        MemberState *state = &room->members[i]->state;
        if (state->house || state->presence == PRESENCE_AWAY) continue;
        if (room->host) room->options.least_players = 0;
        room->host = state->id;
        state->ready = state->controller != PERSON;
        room->changed = true;
        return;
    }
}

void room_arrange(Room *room)
{
    share_seats(room);
    choose_host(room);
    room->changed = true;
}

static Member *add_member(Room *room, const Appearance *appearance, bool house)
{
    Member *member = NEW(Member);
    MemberState *state = &member->state;
    state->id = ++room->last_member_id;
    if (appearance->controller)
        state->controller = controller_of_skill(controller_skill(appearance->controller));
    if (!state->controller) member->arrival = ++room->arrivals;
    state->house = house;
    state->ready = true;
    member->heard_at = room->hub->now;
    member->allowance = room->hub->settings.allowance;
    member_set_appearance(member, appearance);
    arrput(room->members, member);
    room_arrange(room);
    return member;
}

Member *room_add_member(Room *room, const Appearance *appearance)
{
    return add_member(room, appearance, false);
}

static bool has_bot_to_spare(const Room *room)
{
    return room->hub->bots < MOST_BOTS && room->maker->bots < MOST_BOTS_PER_ADDRESS;
}

bool room_add_bot(Room *room, int controller)
{
    int seats = 0;
    for (int i = 0; i < LENGTH_OF(room->members); i++) seats += room->members[i]->state.seated;
    room->changed = true;
    if (controller == PERSON || seats == MAX_WELLS || LENGTH_OF(room->members) == MAX_MEMBERS ||
        !has_bot_to_spare(room))
        return false;
    room->hub->bots++;
    room->maker->bots++;
    add_member(room, &(Appearance){.controller = controller}, true);
    return true;
}

void room_remove_member(Room *room, Member *member)
{
    int well = hosted_round_well(&room->round, member->state.id);
    if (room->round.play && well != NO_WELL) hosted_round_forfeit(&room->round, well, FORFEIT_LEFT);
    int index = 0;
    while (room->members[index] != member) index++;
    arrdel(room->members, (size_t)index);
    free_member(room, member);
    room_arrange(room);
    room_wake_peers(room, NULL);
}

void room_connect(Room *room, Member *member, Peer *peer)
{
    if (member->peer) peer_refuse(room->hub, member->peer, REFUSAL_TAKEN_OVER);
    member->peer = peer;
    member->heard_at = room->hub->now;
    peer->room = room;
    peer->member = member;
    peer->owed_welcome = peer->owed_room = true;
    if (room->desk) hosted_desk_greet(room);
    room->hub->wake(peer->link);
}

Errand *room_add_errand(Room *room, ErrandKind kind)
{
    Errand errand = {kind, .date_ms = room->hub->now_ms};
    memcpy(errand.room, room->code, sizeof errand.room);
    if (room->desk) memcpy(errand.players[0], room->members[0]->player, PLAYER_ID_SIZE);
    arrput(room->hub->errands, errand);
    return &arrlast(room->hub->errands);
}

void room_wake_peers(Room *room, const Peer *except)
{
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        Peer *peer = room->members[i]->peer;
        if (peer && peer != except) room->hub->wake(peer->link);
    }
}

static Presence presence_of(const Room *room, const Member *member)
{
    if (member->state.house) return PRESENCE_HERE;
    if (!member->peer || room->hub->now - member->heard_at > AWAY_AFTER) return PRESENCE_AWAY;
    int well = hosted_round_well(&room->round, member->state.id);
    return room->round.play && well != NO_WELL && room->round.play->wells[well].lagging
               ? PRESENCE_LAGGING
               : PRESENCE_HERE;
}

/* Returns whether anyone but the server's bots is left. */
static bool note_presence(Room *room)
{
    bool has_players = false;
    for (int i = LENGTH_OF(room->members) - 1; i >= 0; i--) {
        Member *member = room->members[i];
        Presence presence = presence_of(room, member);
        room->changed |= presence != member->state.presence;
        member->state.presence = presence;
        if (member->state.house) continue;
        if (room->hub->now - member->heard_at < (member->peer ? HIDDEN_PLACE_KEPT : PLACE_KEPT)) {
            has_players = true;
            continue;
        }
        if (member->peer) peer_refuse(room->hub, member->peer, REFUSAL_IDLE);
        room_remove_member(room, member);
    }
    return has_players;
}

static void forget_if_old(HostedRound *round, int64_t now)
{
    if (round->number && !round->play && now - round->ended_at > LOG_KEPT) hosted_round_free(round);
}

void room_pass_time(Room *room, int64_t micros)
{
    const Hub *hub = room->hub;
    size_t logged = room->round.log.size;
    bool has_players = note_presence(room);
    choose_host(room);
    room_match_pass_time(room, micros);
    forget_if_old(&room->last_round, hub->now);
    forget_if_old(&room->round, hub->now);
    for (int i = 0; i < LENGTH_OF(room->members) && room->changed; i++)
        if (room->members[i]->peer) room->members[i]->peer->owed_room = true;
    if (room->changed || room->round.log.size != logged) room_wake_peers(room, NULL);
    room->changed = false;

    bool idle = room->phase == ROOM_LOBBY &&
                (!room->matches || hub->now - room->phase_since > RESULTS_SHOWN);
    if (room->desk) idle = hosted_desk_pass_time(room);
    if (!has_players || (hub->closing && idle)) room_close(room, REFUSAL_CLOSING);
}

void room_describe(const Room *room, RoomState *state)
{
    *state = (RoomState){.quick = room->quick,
                         .phase = room->phase,
                         .options = room->options,
                         .host = room->host,
                         .round = room->rounds,
                         .log_size = (int)room->round.log.size,
                         .clock_ms = room_match_clock_ms(room),
                         .matches = room->matches,
                         .outcome = room->outcome,
                         .rated = room->rated,
                         .unstored = room->unstored,
                         .bots_spent = !has_bot_to_spare(room),
                         .closing = room->hub->closing,
                         .count = LENGTH_OF(room->members)};
    memcpy(state->code, room->code, sizeof state->code);
    for (int i = 0; i < state->count; i++) {
        const Member *member = room->members[i];
        state->members[i] = member->state;
        state->members[i].allowance_ms =
            member->allowance > 0 ? (int)(member->allowance / 1000) : 0;
    }
}

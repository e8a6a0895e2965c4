#include "server/hub/room_requests.h"

#include "base/memory.h"
#include "match/modes/series.h"
#include "match/players.h"
#include "net/room_options.h"
#include "server/hub/hosted_desk.h"
#include "server/hub/hosted_round.h"
#include "server/hub/peer.h"
#include "server/hub/room.h"

static const Rate EMOTE_RATE = {3, 2 * SECOND};

static Refusal take_steps(Peer *peer, Stretch steps)
{
    HostedRound *round = &peer->room->round;
    int well = hosted_round_well(round, peer->member->state.id);
    if (!round->play || steps.round != round->number || well == NO_WELL) return REFUSAL_NONE;
    if (!hosted_round_take_steps(round, well, steps, peer->room->hub->now))
        return REFUSAL_MALFORMED;
    room_wake_peers(peer->room, live_round_is_over(&round->play->round, well) ? NULL : peer);
    return REFUSAL_NONE;
}

static void step_handicap(const Room *room, MemberState *state, int step)
{
    Rules rules = room_options_rules(&room->options);
    RoundTerms terms = {.handicaps = {int_min(state->handicap, series_largest_handicap(&rules))},
                        .tides = {state->tide}};
    series_step_handicap(&terms, &rules, 0, step > 0 ? 1 : -1);
    state->handicap = terms.handicaps[0];
    state->tide = terms.tides[0];
}

static void start_without_the_rest(Room *room, Member *host)
{
    host->state.ready = true;
    room->options.least_players = 0;
    for (int i = 0; i < LENGTH_OF(room->members); i++) {
        MemberState *state = &room->members[i]->state;
        state->watching |= state->seated && !state->ready && state->presence != PRESENCE_AWAY;
    }
}

/* The host's own device is never shut out, though another of its windows may be removed. */
static void remove_member(Room *room, const Member *host, Member *member)
{
    if (!member->state.house && strcmp(member->player, host->player) != 0) {
        if (LENGTH_OF(room->banned) == MAX_BANS) arrdel(room->banned, 0);
        memcpy(arraddnptr(room->banned, 1), member->player, PLAYER_ID_SIZE);
    }
    if (member->peer) peer_refuse(room->hub, member->peer, REFUSAL_REMOVED);
    room_remove_member(room, member);
}

static void change_member(Room *room, Member *host, Member *member, const Request *request)
{
    MemberState *state = &member->state;
    if (request->kind == REQUEST_REMOVE && member != host) remove_member(room, host, member);
    if (room->phase != ROOM_LOBBY) return;
    if (request->kind == REQUEST_HANDICAP) step_handicap(room, state, request->step);
    if (request->kind == REQUEST_TEAM) state->team = state->team == 1 ? 2 : 1;
    if (request->kind == REQUEST_SET_BOT && state->house && request->value != PERSON)
        state->controller = controller_of_skill(controller_skill(request->value));
}

static Refusal take_from_host(Room *room, Member *host, const Request *request)
{
    Member *member = room_member(room, request->member);
    if (member) change_member(room, host, member, request);
    if (room->phase != ROOM_LOBBY) return REFUSAL_NONE;
    if (request->kind == REQUEST_START) start_without_the_rest(room, host);
    if (request->kind == REQUEST_ADD_BOT) room_add_bot(room, request->value);
    if (request->kind != REQUEST_OPTIONS) return REFUSAL_NONE;
    if (!room_options_are_valid(&request->options)) return REFUSAL_BAD_OPTIONS;
    room->options = request->options;
    return REFUSAL_NONE;
}

Refusal room_take_request(Peer *peer, const Request *request)
{
    Room *room = peer->room;
    Member *member = peer->member;
    MemberState *state = &member->state;
    Refusal refusal = REFUSAL_NONE;
    if (room->desk && request->kind != REQUEST_PING && request->kind != REQUEST_LEAVE)
        return hosted_desk_take_request(room, request);
    switch (request->kind) {
    case REQUEST_HELLO: return REFUSAL_MALFORMED;
    case REQUEST_STEPS: return take_steps(peer, request->steps);
    case REQUEST_PING:
        peer->ping = request->value;
        peer->owed_pong = true;
        room->hub->wake(peer->link);
        return REFUSAL_NONE;
    case REQUEST_READY:
        if (room->phase == ROOM_LOBBY) state->ready = request->value || state->controller;
        break;
    case REQUEST_WATCH:
        if (room->quick) break;
        state->watching = request->value != 0;
        state->ready |= !state->watching && state->id != room->host;
        break;
    case REQUEST_APPEARANCE: member_set_appearance(member, &request->appearance); break;
    case REQUEST_EMOTE:
        if (request->value >= EMOTE_COUNT) return REFUSAL_MALFORMED;
        if (!bucket_take(&member->emotes, EMOTE_RATE, room->hub->now)) return REFUSAL_NONE;
        state->emote = request->value;
        state->emotes++;
        break;
    case REQUEST_LEAVE:
        room_remove_member(room, member);
        peer_dismiss(room->hub, peer);
        break;
    default:
        if (state->id == room->host) refusal = take_from_host(room, member, request);
    }
    room_arrange(room);
    return refusal;
}

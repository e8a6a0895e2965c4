#include "server/hub/peer.h"

#include "server/hub/hosted_desk.h"
#include "server/hub/hosted_round.h"
#include "server/hub/invitation.h"
#include "server/hub/room.h"
#include "server/hub/room_match.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

void peer_detach(Peer *peer)
{
    if (peer->member) peer->member->peer = NULL;
    peer->member = NULL;
    peer->room = NULL;
}

void peer_dismiss(Hub *hub, Peer *peer)
{
    peer_detach(peer);
    peer->closing = true;
    hub->wake(peer->link);
}

void peer_refuse(Hub *hub, Peer *peer, Refusal reason)
{
    if (peer->closing) return;
    peer->refusal = reason;
    hub->counters.refusals[reason]++;
    peer_dismiss(hub, peer);
}

/* A peer gets a round that is being played, that it played in, or that it has a part of. */
static bool is_owed(const Peer *peer, const HostedRound *round)
{
    if (!round->number || round->number < peer->log_round) return false;
    if (round->number == peer->log_round) return peer->log_offset < round->log.size;
    return round->play || hosted_round_well(round, peer->member->state.id) != NO_WELL;
}

static const HostedRound *round_owed(const Peer *peer)
{
    const Room *room = peer->room;
    if (is_owed(peer, &room->last_round)) return &room->last_round;
    return is_owed(peer, &room->round) ? &room->round : NULL;
}

bool peer_has_notice(const Peer *peer)
{
    if (!peer->room) return peer->refusal || *peer->move_to;
    return peer->owed_welcome || peer->owed_room || peer->owed_pong || round_owed(peer) ||
           (peer->room->desk && hosted_desk_has_notice(peer->room->desk));
}

static void write_farewell(Peer *peer, Notice *notice)
{
    notice->kind = peer->refusal ? NOTICE_REFUSAL : NOTICE_MOVE;
    notice->brief = (BriefNotice){.value = (int)peer->refusal};
    memcpy(notice->brief.code, peer->move_to, ROOM_CODE_SIZE);
    peer->refusal = REFUSAL_NONE;
    *peer->move_to = '\0';
}

static void write_welcome(const Hub *hub, Peer *peer, Notice *notice)
{
    notice->kind = NOTICE_WELCOME;
    notice->welcome = (Welcome){.member = peer->member->state.id};
    memcpy(notice->welcome.token, peer->new_token, TOKEN_BYTES);
    memcpy(notice->welcome.code, peer->room->code, ROOM_CODE_SIZE);
    if (!peer->room->quick && !peer->room->desk) {
        char path[ROOM_CODE_SIZE + 8];
        snprintf(path, sizeof path, "/?room=%s", peer->room->code);
        notice->welcome.link = invitation_link(&hub->settings, peer->origin, path);
        if (!peer->member->state.controller) invitation_draw_qr(&notice->welcome.link);
    }
    sodium_memzero(peer->new_token, TOKEN_BYTES);
    peer->owed_welcome = false;
}

static void write_log(Peer *peer, Notice *notice)
{
    const HostedRound *round = round_owed(peer);
    if (round->number != peer->log_round) peer->log_offset = 0;
    size_t left = round->log.size - peer->log_offset;
    notice->kind = NOTICE_LOG;
    notice->log =
        (Stretch){round->number, peer->log_offset, left < LARGEST_STRETCH ? left : LARGEST_STRETCH,
                  round->log.at + peer->log_offset};
    peer->log_round = round->number;
    peer->log_offset += notice->log.size;
}

bool peer_next_notice(Hub *hub, Peer *peer, Bytes *message)
{
    if (!peer_has_notice(peer)) return false;
    Notice notice;
    if (!peer->room) {
        write_farewell(peer, &notice);
    } else if (peer->owed_welcome) {
        write_welcome(hub, peer, &notice);
    } else if (peer->owed_room) {
        notice.kind = NOTICE_ROOM;
        room_describe(peer->room, &notice.room);
        peer->owed_room = false;
    } else if (peer->owed_pong) {
        notice.kind = NOTICE_PONG;
        notice.brief = (BriefNotice){peer->ping, peer->room->round.play ? peer->room->rounds : 0,
                                     .clock_ms = room_match_clock_ms(peer->room)};
        peer->owed_pong = false;
    } else if (peer->room->desk) {
        hosted_desk_write_notice(peer->room->desk, &notice);
    } else {
        write_log(peer, &notice);
    }
    notice_write(&notice, message);
    hub->counters.notices++;
    return true;
}

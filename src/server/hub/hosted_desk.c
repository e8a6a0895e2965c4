#include "server/hub/hosted_desk.h"

#include "base/memory.h"
#include "replay/challenge.h"
#include "server/hub/allowances.h"
#include "server/hub/invitation.h"
#include "server/hub/ranked_game.h"
#include "server/hub/room.h"

#include <stdio.h>
#include <string.h>

static const int64_t LONGEST_HOLDING = 60 * SECOND;

void hosted_desk_open(Room *room)
{
    room->desk = NEW(HostedDesk);
    ranked_game_open(room->desk);
}

static void let_go(Room *room, Bytes *bytes)
{
    room->hub->held_bytes -= bytes->size;
    bytes_free(bytes);
}

static void hold(Room *room, Bytes *bytes, const void *more, size_t size)
{
    if (!bytes->size) room->desk->held_since = room->hub->now;
    room->hub->held_bytes += size;
    bytes_put(bytes, more, size);
}

/* An answer that is on its way will find another ticket. */
static void drop_question(Room *room)
{
    HostedDesk *desk = room->desk;
    let_go(room, &desk->upload);
    let_go(room, &desk->answer);
    desk->answered = 0;
    desk->ticket++;
}

void hosted_desk_free(Room *room)
{
    if (!room->desk) return;
    drop_question(room);
    bytes_free(&room->desk->steps);
    free(room->desk);
}

void hosted_desk_greet(Room *room)
{
    drop_question(room);
    room->desk->owes_state = true;
}

static void answer(Room *room, AnswerStatus status, Bytes content)
{
    if (status == ANSWER_OK && !allow_holding(room->hub, content.size)) status = ANSWER_BUSY;
    if (status != ANSWER_OK) content.size = 0;
    Bytes head = {0};
    bytes_put_fixed(&head, content.size, ANSWER_HEAD - 1);
    bytes_put_fixed(&head, status, 1);
    hold(room, &room->desk->answer, head.at, head.size);
    hold(room, &room->desk->answer, content.at, content.size);
    bytes_free(&head);
    room_wake_peers(room, NULL);
}

/* What the server cannot hold is dropped, and the question after it is told so. */
static Refusal take_upload(Room *room, Stretch part)
{
    HostedDesk *desk = room->desk;
    if (part.offset + part.size > MAX_CHALLENGE_KIB << 10) return REFUSAL_TOO_LARGE;
    if (part.offset == 0) drop_question(room);
    if (part.offset == desk->upload.size && allow_holding(room->hub, part.size))
        hold(room, &desk->upload, part.bytes, part.size);
    else
        let_go(room, &desk->upload);
    return REFUSAL_NONE;
}

static bool may_ask(Room *room, const Ask *ask)
{
    Address *address = room->members[0]->peer->address;
    if (!allow_ask(room->hub, address)) return false;
    if (ask->kind == ASK_SIGN_IN) {
        bool allowed = allow_guess(room->hub, address);
        count_wrong_guess(room->hub, address); /* now, as many may be on their way at once */
        return allowed;
    }
    return ask->kind != ASK_SHARE || (room->desk->upload.size && allow_upload(room->hub, address));
}

static Refusal take_ask(Room *room, const Request *request)
{
    HostedDesk *desk = room->desk;
    const Ask *ask = &request->ask;
    if (ask->kind == ASK_JOIN && !*ask->text) return REFUSAL_BAD_NAME;
    if (ask->kind == ASK_REPLAY && !is_replay_id(ask->text)) return REFUSAL_MALFORMED;
    bool allowed = may_ask(room, ask);
    Errand *errand = allowed ? room_add_errand(room, ERRAND_ASK) : NULL;
    if (errand && ask->kind == ASK_SHARE)
        bytes_put(&errand->bytes, desk->upload.at, desk->upload.size);
    drop_question(room);
    desk->question = request->value;
    if (errand) {
        errand->ticket = desk->ticket;
        errand->ask = *ask;
    } else {
        answer(room, ANSWER_BUSY, (Bytes){0});
    }
    return REFUSAL_NONE;
}

Refusal hosted_desk_take_request(Room *room, const Request *request)
{
    if (request->kind == REQUEST_UPLOAD) return take_upload(room, request->steps);
    if (request->kind == REQUEST_ASK) return take_ask(room, request);
    Refusal refusal = ranked_game_take_request(room, request);
    if (room->desk->owes_state) room_wake_peers(room, NULL);
    return refusal;
}

static void answer_with_link(Room *room, const char *id)
{
    char path[REPLAY_ID_SIZE + 3];
    snprintf(path, sizeof path, "/r/%s", id);
    QrLink link = invitation_link(&room->hub->settings, room->members[0]->peer->origin, path);
    invitation_draw_qr(&link);
    Bytes content = {0};
    qr_link_write(&link, &content);
    answer(room, ANSWER_OK, content);
    bytes_free(&content);
}

void hosted_desk_take_answer(Room *room, const Errand *errand)
{
    if (errand->kind != ERRAND_ASK) {
        ranked_game_take_answer(room, errand);
        room_wake_peers(room, NULL);
    } else if (errand->ticket == room->desk->ticket && LENGTH_OF(room->members) &&
               room->members[0]->peer) {
        if (errand->ask.kind == ASK_SHARE && errand->answer == ANSWER_OK)
            answer_with_link(room, errand->id);
        else
            answer(room, errand->answer, errand->bytes);
    }
}

bool hosted_desk_pass_time(Room *room)
{
    HostedDesk *desk = room->desk;
    bool is_sent = desk->answer.size && desk->answered == desk->answer.size;
    bool holds = desk->answer.size || desk->upload.size;
    if (is_sent || (holds && room->hub->now - desk->held_since > LONGEST_HOLDING))
        drop_question(room);
    return !ranked_game_is_awaited(room);
}

bool hosted_desk_has_notice(const HostedDesk *desk)
{
    return desk->owes_state || desk->answered < desk->answer.size;
}

void hosted_desk_write_notice(HostedDesk *desk, Notice *notice)
{
    if (desk->owes_state) {
        notice->kind = NOTICE_DESK;
        notice->desk = desk->state;
        desk->owes_state = false;
        return;
    }
    size_t size = (size_t)int_min((int)(desk->answer.size - desk->answered), LARGEST_STRETCH);
    notice->kind = NOTICE_ANSWER;
    notice->log = (Stretch){desk->question, desk->answered, size, desk->answer.at + desk->answered};
    desk->answered += size;
}

#include "net/client/client.h"

#include "net/client/problems.h"

#include <stdio.h>
#include <string.h>

enum {
    BATCH_MICROS = 100000,
    PING_MICROS = 1000000,        /* if nothing else shows that the server hears us */
    CLOCK_PING_MICROS = 10000000, /* in any case, as a machine that has slept has lost time */
    SILENCE_MICROS = 3500000,     /* after a ping: the connection is taken for lost */
    FIRST_TRY_MICROS = 12000000,  /* to be in a room */
    NEXT_TRY_MICROS = 4000000,
    RETRY_MICROS = 500000, /* and as much again by chance, so that a crowd does not come at once */
    GIVE_UP_MICROS = 90000000,
    STALL_MICROS = 1000000, /* between two updates: the program was not running */
};

void client_open(Client *client, const ClientPlan *plan, Transport transport, int64_t now)
{
    ClientPlan copy = *plan; /* it may be the client's own */
    client_free(client);
    client->plan = copy;
    client->transport = transport;
    client->status = CLIENT_CONNECTING;
    client->now = client->connect_at = client->lost_at = now;
}

const MemberState *client_self(const Client *client)
{
    return room_state_member(&client->room, client->welcome.member);
}

static void keep_round(Client *client)
{
    const ClientRound *round = &client->round;
    if (round->read && round->well != NO_WELL && !client->has_kept_round && client->keeper.keep)
        client->keeper.keep(client->keeper.context, round);
    client->has_kept_round = true;
}

static void drop_round(Client *client)
{
    keep_round(client);
    client_round_free(&client->round);
    client->has_kept_round = false;
}

static void disconnect(Client *client)
{
    if (client->socket) client->transport.close(client->socket);
    client->socket = NULL;
    client->said_hello = client->welcomed = client->has_room = false;
    client->unanswered_since = 0;
}

static void end(Client *client, const char *problem)
{
    disconnect(client);
    keep_round(client);
    client->status = CLIENT_ENDED;
    client->problem = problem;
}

void client_free(Client *client)
{
    disconnect(client);
    drop_round(client);
    bytes_free(&client->message);
    *client = (Client){.keeper = client->keeper, .desk = client->desk};
}

void client_send(Client *client, const Request *request)
{
    if (!client->welcomed && request->kind != REQUEST_HELLO) return;
    Bytes message = {0};
    request_write(request, &message);
    client->transport.send(client->socket, message.at, message.size);
    bytes_free(&message);
}

static void send_steps(Client *client)
{
    ClientRound *round = &client->round;
    if (!client->has_room || !round->loaded || round->ended ||
        round->log.size < client->log_awaited)
        return;
    Stretch steps = client_round_unsent(round);
    if (!steps.size) return;
    client_send(client, &(Request){REQUEST_STEPS, .steps = steps});
    /* So that frames of any length give ten a second. */
    client->sent_at = client->now - (client->now - client->sent_at) % BATCH_MICROS;
}

void client_leave(Client *client)
{
    send_steps(client);
    client_send(client, &(Request){.kind = REQUEST_LEAVE});
    client_free(client);
}

static void lose_connection(Client *client, WebSocketState state)
{
    if (client->status == CLIENT_CONNECTING) {
        end(client, problem_of_socket(state, client->said_hello));
        return;
    }
    if (client->status == CLIENT_IN_ROOM) client->lost_at = client->now;
    disconnect(client);
    client->status = CLIENT_RECONNECTING;
    client->connect_at = client->now + RETRY_MICROS * (client->now > client->lost_at) +
                         (client->plan.visit ^ client->now) % RETRY_MICROS;
}

/* The room is in the path, so that a proxy can tell which server has it. */
static void open_socket(Client *client)
{
    const ClientPlan *plan = &client->plan;
    char path[2 * ORIGIN_SIZE];
    snprintf(path, sizeof path, "%s/play/%s", plan->server.path,
             *plan->code                  ? plan->code
             : plan->entry == ENTRY_QUICK ? "quick"
                                          : "new");
    client->connect_at = client->now;
    client->socket = client->transport.open(
        client->transport.context, &(WebSocketTarget){plan->server.secure, plan->server.host,
                                                      plan->server.port, path, LARGEST_NOTICE});
}

static void say_hello(Client *client)
{
    const ClientPlan *plan = &client->plan;
    Request hello = {REQUEST_HELLO,
                     .visit = plan->visit,
                     .entry = plan->entry,
                     .appearance = plan->appearance,
                     .options = plan->options,
                     .log_round = client->round.number,
                     .log_offset = (int)client->round.log.size,
                     .value = plan->bots,
                     .step = plan->bot_controller};
    memcpy(hello.token, plan->token, sizeof hello.token);
    memcpy(hello.code, plan->code, sizeof hello.code);
    memcpy(hello.origin, plan->server.origin, sizeof hello.origin);
    client_send(client, &hello);
    client->said_hello = true;
    client->pinged_at = client->now;
}

static void note_answer(Client *client)
{
    client->answered_at = client->now;
    client->unanswered_since = 0;
}

static void note_trip(Client *client, int64_t micros)
{
    if (micros > 0 && (!client->quickest_trip || micros < client->quickest_trip))
        client->quickest_trip = micros;
    note_answer(client);
}

/* A token is taken only once, so a server cannot make a player someone else. */
static void take_welcome(Client *client, const Welcome *welcome)
{
    static const uint8_t NONE[TOKEN_BYTES];
    ClientPlan *plan = &client->plan;
    if (memcmp(plan->token, NONE, TOKEN_BYTES) == 0)
        memcpy(plan->token, welcome->token, TOKEN_BYTES);
    if (strcmp(welcome->code, client->welcome.code) != 0 ||
        welcome->member != client->welcome.member) {
        drop_round(client);
        client->room = (RoomState){.quick = plan->entry == ENTRY_QUICK || client->room.quick};
    }
    if (!client->welcomed) note_trip(client, client->now - client->pinged_at);
    client->welcome = *welcome;
    client->welcomed = true;
    client->has_room = false;
    client->welcomes++;
    if (plan->entry != ENTRY_DESK) plan->entry = ENTRY_CODE;
    memcpy(plan->code, welcome->code, sizeof plan->code);
}

/* The round is the room's latest, and so the one that the room's clock is for. */
static void follow_room_clock(Client *client)
{
    const RoomState *room = &client->room;
    ClientRound *round = &client->round;
    if (round->number != room->round) return;
    if (room->phase == ROOM_ROUND)
        client_round_set_clock(round, room->clock_ms, client->room_at, client->quickest_trip / 2);
    round->loaded |= round->read && round->log.size >= (size_t)room->log_size;
}

static void take_room(Client *client, const RoomState *room)
{
    if (!client->has_room) {
        client->log_awaited = room->round == client->round.number ? (size_t)room->log_size : 0;
        client->round.sent = client->round.confirmed;
    }
    client->has_room = true;
    client->room = *room;
    client->room_at = client->now;
    client->room_changes++;
    client->status = CLIENT_IN_ROOM;
    client->was_refused = false;
    follow_room_clock(client);
}

static bool take_log(Client *client, Stretch stretch)
{
    ClientRound *round = &client->round;
    if (stretch.round < round->number || stretch.round == 0) return false;
    if (stretch.round > round->number) {
        drop_round(client);
        round->number = stretch.round;
        client->log_awaited = 0;
    }
    size_t confirmed = round->confirmed;
    if (!client_round_take(round, stretch, client->welcome.member)) return false;
    if (round->confirmed > confirmed) note_answer(client);
    if (round->ended) keep_round(client);
    if (!round->loaded) follow_room_clock(client);
    return true;
}

static int ping_value(int64_t now)
{
    return (int)(now / 1000 & INT32_MAX);
}

static void take_pong(Client *client, const BriefNotice *pong)
{
    note_trip(client, (int64_t)((ping_value(client->now) - pong->value) & INT32_MAX) * 1000);
    if (pong->round && pong->round == client->round.number)
        client_round_set_clock(&client->round, pong->clock_ms, client->now,
                               client->quickest_trip / 2);
}

/* With a code it goes to that rival, and with none it waits afresh. */
static void seek_again(Client *client, const char code[ROOM_CODE_SIZE])
{
    disconnect(client);
    client->plan.entry = ENTRY_QUICK;
    memcpy(client->plan.code, code, ROOM_CODE_SIZE);
    if (client->status == CLIENT_IN_ROOM) client->lost_at = client->now;
    client->status = CLIENT_RECONNECTING;
    client->connect_at = client->now + (*code ? 0 : RETRY_MICROS);
}

static void take_refusal(Client *client, int refusal)
{
    bool was_in = *client->welcome.code;
    client->was_refused = true;
    if (was_in && client_is_seeking(client) && refusal == REFUSAL_NO_ROOM)
        seek_again(client, (char[ROOM_CODE_SIZE]){0});
    else
        end(client, problem_of_refusal(refusal, was_in));
}

static bool take_notice(Client *client, const Notice *notice)
{
    switch (notice->kind) {
    case NOTICE_REFUSAL: take_refusal(client, notice->brief.value); return true;
    case NOTICE_WELCOME: take_welcome(client, &notice->welcome); return true;
    case NOTICE_LOG: return client->has_room && take_log(client, notice->log);
    case NOTICE_DESK:
    case NOTICE_ANSWER:
        return client->has_room && client->desk.take &&
               client->desk.take(client->desk.context, notice);
    case NOTICE_PONG: take_pong(client, &notice->brief); return true;
    case NOTICE_ROOM:
        if (!client->welcomed || !room_state_member(&notice->room, client->welcome.member))
            return false;
        take_room(client, &notice->room);
        return true;
    default:
        if (!client_is_seeking(client)) return false;
        seek_again(client, notice->brief.code);
        return true;
    }
}

static void ping_if_due(Client *client)
{
    int64_t since_ping = client->now - client->pinged_at;
    if (since_ping < PING_MICROS ||
        (client->now - client->answered_at < PING_MICROS && since_ping < CLOCK_PING_MICROS))
        return;
    client_send(client, &(Request){REQUEST_PING, .value = ping_value(client->now)});
    client->pinged_at = client->now;
    if (!client->unanswered_since) client->unanswered_since = client->now;
}

static void tend_socket(Client *client)
{
    Notice notice;
    while (client->socket && client->transport.receive(client->socket, &client->message))
        if (!notice_read(&notice, client->message.at, client->message.size) ||
            !take_notice(client, &notice))
            end(client, PROBLEM_OF_NONSENSE);
    if (!client->socket) return;

    WebSocketState state = client->transport.state(client->socket);
    int64_t longest = client->status == CLIENT_CONNECTING ? FIRST_TRY_MICROS : NEXT_TRY_MICROS;
    bool silent = client->has_room ? client->unanswered_since &&
                                         client->now - client->unanswered_since > SILENCE_MICROS
                                   : client->now - client->connect_at > longest;
    if (state > WEBSOCKET_OPEN || silent) {
        lose_connection(client, state);
    } else if (state == WEBSOCKET_OPEN && !client->said_hello) {
        say_hello(client);
        client->connect_at = client->now;
    } else if (client->has_room) {
        if (client->now - client->sent_at >= BATCH_MICROS) send_steps(client);
        ping_if_due(client);
    }
}

void client_update(Client *client, int64_t now)
{
    if (client->status == CLIENT_OFF || client->status == CLIENT_ENDED) return;
    if (now - client->now > STALL_MICROS) { /* that silence was our own */
        client->lost_at += now - client->now;
        client->connect_at = now;
        client->unanswered_since = 0;
    }
    client->now = now;
    if (client->status == CLIENT_RECONNECTING && now - client->lost_at > GIVE_UP_MICROS)
        end(client, PROBLEM_OF_GIVING_UP);
    else if (client->socket)
        tend_socket(client);
    else if (now >= client->connect_at)
        open_socket(client);
}
